package dev.tactus.processor.source;

/** A field, or a Kotlin property. */
public interface SourceProperty extends SourceMember {
    /** As declared. */
    SourceType type();

    /** With the type arguments of a receiver put in. */
    SourceType typeIn(SourceType receiver);

    /** Whether each read gives the same value: a final field, or a {@code val} with no getter or delegate. */
    boolean isFinal();

    /** Whether it can be set: a field that is not final, or a {@code var}. */
    default boolean isAssignable() {
        return !isFinal();
    }

    default boolean isEnumConstant() {
        return false;
    }

    /** Whether its field is {@code transient}, and so holds no state of the game. */
    default boolean isTransient() {
        return false;
    }

    /** Whether a field holds its value or its delegate. A mere getter has none. */
    default boolean isStored() {
        return true;
    }

    /** Whether that field is in each instance. In a Kotlin object it is static, although the getter is not. */
    default boolean isInstanceField() {
        return !isStatic();
    }
}
