/** The annotations and standard phases that describe a schedule. */
module dev.tactus.annotations {
    exports dev.tactus;
    exports dev.tactus.phases;
}
