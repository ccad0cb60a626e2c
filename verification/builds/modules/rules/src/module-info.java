module demo.rules {
    requires transitive dev.tactus.runtime;

    exports demo.rules;
}
