package dev.tactus.runtime.internal.persistence;

/** Where a {@link Stateful} writes. */
public interface StateWriter extends SavedTypes {
    /** Writes a number in as few bytes as its size allows. */
    void writeLong(long value);

    void writeBoolean(boolean value);

    void writeDouble(double value);

    void writeName(String name);

    /** Writes an event or a member with its codec. */
    void writeObject(Object value);
}
