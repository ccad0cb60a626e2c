package dev.tactus.processor.model;

/** The processor's version, which is that of the runtime that its dispatchers need. */
public final class Version {
    public static final String NUMBER = "${project.version}";

    private Version() {}
}
