package dev.tactus.processor.source;

/** A function or property. */
public interface SourceMember extends Declaration {
    /** The class that declares it. */
    default SourceClass owner() {
        return (SourceClass) enclosing().orElseThrow();
    }

    /** What Java calls it. In Kotlin that may differ from its {@link #name}. */
    default String jvmName() {
        return name();
    }
}
