package dev.tactus.runtime.internal;

import org.jspecify.annotations.Nullable;

/**
 * Reads a resource from the root, where it may have been replaced.
 *
 * @param <T> its type
 */
public interface Resource<T> {
    @Nullable
    T get();
}
