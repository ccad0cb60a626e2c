package dev.tactus.processor.model;

import com.palantir.javapoet.TypeName;

/**
 * How a resource gives up its elements.
 *
 * @param isList whether it is a {@code java.util.List}, whose kind is {@code SIZE_METHOD}
 */
public record Holder(Kind kind, TypeName element, boolean isList) {
    /** The shapes of resource that {@code @ForEach} can walk. */
    public enum Kind {
        ARRAY,
        SIZE_METHOD,
        SIZE_FIELD,
        ITERABLE,
        POPULATION
    }
}
