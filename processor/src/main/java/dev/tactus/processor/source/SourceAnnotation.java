package dev.tactus.processor.source;

import dev.tactus.processor.model.Site;
import java.util.Optional;

/** One use of an annotation. */
public interface SourceAnnotation extends Site.Written {
    /** A constant of an enum. */
    record Constant(String name) {}

    /** A value that the compiler could not work out. */
    record Unresolved() {}

    SourceType type();

    default String qualifiedName() {
        return type().qualifiedName();
    }

    /** The annotation's own declaration. */
    default Optional<SourceClass> declaration() {
        return type().sourceClass();
    }

    /** Whether the attribute is written out. */
    boolean has(String attribute);

    /**
     * The value of an attribute, or else its default: a {@code String}, {@code Boolean}, {@code Number}, {@link
     * SourceType}, {@link SourceAnnotation}, {@link Constant} or {@link Unresolved}, or a {@code List} of those.
     */
    Object value(String attribute);
}
