package dev.tactus.runtime.internal;

/** The runtime's version. The processor and the race check look it up by name, to refuse a runtime of another. */
public final class Version {
    public static final String NUMBER = "${project.version}";

    private Version() {}
}
