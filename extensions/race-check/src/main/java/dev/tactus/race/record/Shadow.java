package dev.tactus.race.record;

import dev.tactus.race.jit.ForceInline;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The latest accesses of one object. Each field or slot has two stamps, of a write and then of a read. A stamp is the
 * number of a unit with a site in its low bits, so one that an earlier section left behind is harmless, and shadows and
 * pages are reused without being wiped.
 */
public final class Shadow {
    /** Slots in a page. An array is shadowed a page at a time, unless it is short. */
    static final int PAGE = 64;

    static final int SHORT_ARRAY = 16;

    @Nullable
    Object target;

    /** Where the table holds this. */
    int position;

    /** The section that the rest is true of, by the count in {@link Shadows}. */
    int section;

    /** The stamps of an object's fields, or of a short array. */
    long[] stamps = new long[8];

    /** The length of the array, once it is known to be short. */
    int shortLength;

    long @Nullable [] @Nullable [] pages;

    /** By cell, the accesses that two stamps cannot stand for. */
    @Nullable
    Map<Integer, List<RecordedAccess>> listed;

    /** By key or index, the values of an atomic or a concurrent map. */
    @Nullable
    Map<@Nullable Object, Atomics.Value> atomics;

    /** Whether the object is marked, or is a part of one that is. */
    boolean shared;

    /** Whether its own mark or a field of the game decides {@link #shared}, so that no marked holder can. */
    boolean settled;

    /** Whether nothing more is recorded: it is shared, or has had its report. */
    boolean closed;

    Shadow() {}

    /** Where the stamps of an array's slot begin, in its page or in a short array's stamps. */
    @ForceInline
    static int indexOf(int slot) {
        return 2 * (slot & (PAGE - 1));
    }

    /** The stamps that hold this slot of an array, if they have been made. */
    @ForceInline
    long @Nullable [] knownStampsOf(int slot) {
        long[] @Nullable [] directory = pages;
        if (directory != null) {
            return slot >= 0 && slot / PAGE < directory.length ? directory[slot / PAGE] : null;
        }
        return slot >= 0 && slot < shortLength && 2 * slot < stamps.length ? stamps : null;
    }

    long[] stampsFor(int slot) {
        if (2 * slot >= stamps.length) {
            long[] more = new long[Math.max(2 * slot + 2, stamps.length + 8)];
            System.arraycopy(stamps, 0, more, 0, stamps.length);
            stamps = more;
        }
        return stamps;
    }

    void share() {
        shared = true;
        closed = true;
    }

    /** A field of the game that has no mark holds the object. */
    void claim() {
        if (!settled) {
            settled = true;
            closed &= !shared;
            shared = false;
        }
    }

    void forget() {
        for (int i = 0; i < stamps.length; i++) {
            stamps[i] = 0;
        }
        pages = null;
        listed = null;
    }

    /** Drops what an earlier section noted, but for the stamps. */
    void begin(int section, boolean marked) {
        this.section = section;
        pages = null;
        listed = null;
        atomics = null;
        shared = marked;
        settled = marked;
        closed = marked;
    }

    void release() {
        begin(0, false);
        target = null;
        shortLength = 0;
    }
}
