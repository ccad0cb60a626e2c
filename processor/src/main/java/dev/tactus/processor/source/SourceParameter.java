package dev.tactus.processor.source;

/** A parameter of a function. */
public interface SourceParameter extends Declaration {
    /** False where a class file has lost its name, and {@link #name} is made up. */
    boolean hasName();

    /** Whether a call may leave it out. */
    boolean hasDefault();

    /** Whether the language says that its argument may not be null. Java never does. */
    boolean refusesNull();

    /** Whether it is the receiver of an extension function. */
    default boolean isReceiver() {
        return name().equals(Kotlin.RECEIVER);
    }

    /** Whether it is a context parameter. */
    boolean isContext();
}
