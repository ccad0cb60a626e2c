package dev.tactus.runtime.internal;

/** The runtime's version. The processor and the race check look it up by name, to refuse a runtime of another. */
@Version.Is(Version.NUMBER)
public final class Version {
    public static final String NUMBER = "${project.version}";

    private Version() {}

    /** Every compiler shows a processor the annotations of a class file, but not every one its constants. */
    @interface Is {
        String value();
    }
}
