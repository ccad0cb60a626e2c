package dev.tactus.processor.model;

import com.palantir.javapoet.TypeName;

/** How a resource gives up its elements. */
public record Holder(Kind kind, TypeName element) {
    /** The shapes of resource that {@code @ForEach} can walk. */
    public enum Kind {
        ARRAY,
        LIST,
        /** Has a {@code size} field, and says in {@code ordered} whether it keeps its order as a list does. */
        GDX_ARRAY,
        SIZE_METHOD,
        SIZE_FIELD,
        ITERABLE,
        POPULATION
    }
}
