package dev.tactus.processor.source;

import java.util.Optional;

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

    /** What Java reads a Kotlin property with. Such a property is itself private, as its field is. */
    default Optional<SourceFunction> getter() {
        return Optional.empty();
    }

    /** The declared type of a property, or the result of a function. */
    default SourceType valueType() {
        return this instanceof SourceFunction method ? method.signature().result() : ((SourceProperty) this).type();
    }

    /** The same, with the type arguments of a receiver put in. */
    default SourceType valueTypeIn(SourceType receiver) {
        return this instanceof SourceFunction method
                ? method.signatureIn(receiver).result()
                : ((SourceProperty) this).typeIn(receiver);
    }
}
