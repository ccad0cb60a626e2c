package dev.tactus.runtime.save;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A resource that writes and reads waiting events, or members of populations, often as an id. Of several that fit an
 * object, the one with the nearest type is used.
 *
 * @param <T> the type that it handles, with its subtypes
 */
public interface SaveCodec<T> {
    /** Writes one. */
    void write(T value, DataOutput out) throws IOException;

    /** Reads just what {@link #write} wrote. Every {@link Saveable} has been restored by then. */
    T read(DataInput in) throws IOException;
}
