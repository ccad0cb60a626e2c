module demo.game {
    requires demo.rules;
}
