package dev.tactus.runtime.internal;

/** The names by which users know their classes. Not every platform has {@code Class.getCanonicalName}. */
public final class ClassNames {
    private ClassNames() {}

    /** Turns a binary name into a qualified one. A lambda gets that of the class which it was written in. */
    public static String inSource(String binaryName) {
        int lambda = binaryName.indexOf("$$");
        return (lambda < 0 ? binaryName : binaryName.substring(0, lambda)).replace('$', '.');
    }
}
