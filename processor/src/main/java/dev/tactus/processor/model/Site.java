package dev.tactus.processor.model;

import org.jspecify.annotations.Nullable;

/** Where a message about a declaration stands. Only the front end that made its parts can look into them. */
public record Site(@Nullable Declared element, @Nullable Written annotation) {
    public static final Site NONE = new Site(null, null);

    /** A declaration, as a key. */
    public interface Declared {}

    /** One annotation of a declaration, as a key. */
    public interface Written {}

    public static Site of(Declared element) {
        return new Site(element, null);
    }
}
