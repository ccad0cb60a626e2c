package dev.tactus.runtime.internal.persistence;

import org.jspecify.annotations.Nullable;

/** Where a {@link Stateful} reads. Each method throws if the save holds no such value. */
public interface StateReader {
    long readLong(long least, long most);

    /** Reads how many things follow, each of which takes a byte at least. So a count never outgrows the save. */
    int readCount();

    boolean readBoolean();

    /** Whether the part goes on, with values that an earlier format or the usual case leaves out. */
    boolean hasMore();

    /** Reads a number that is finite and not negative. */
    double readDouble();

    String readName();

    /** Reads an event or a member. One whose codec this schedule lacks is noted as unmatched, and gives null. */
    @Nullable
    Object readObject();

    void skipRest();

    /** Whether the save must be of this very schedule, and not of another version. */
    boolean isExact();

    /** Notes something that only the save has, or only this schedule. */
    void noteUnmatched(String name);

    /** Returns what to throw for values that cannot be. {@code what} completes "The save holds ...". */
    RuntimeException refuse(String what);
}
