package dev.tactus.processor.source;

/** A field, or a Kotlin property. */
public interface SourceProperty extends SourceMember {
    /** As declared. */
    SourceType type();

    /** With the type arguments of a receiver put in. */
    SourceType typeIn(SourceType receiver);

    boolean isFinal();

    boolean isEnumConstant();
}
