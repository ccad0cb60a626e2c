package dev.tactus.profiler.internal;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The latest of a series of records, which are numbered from 0 and made of longs. Any thread adds and reads, and none
 * waits: a slot's stamp says which record it holds, so a reader that finds the record held both before and after its
 * reads has read it whole. Each {@code lazySet} is seen after those before it, and costs no more than a plain write.
 */
public final class Ring {
    private final int slots;
    private final int width;
    private final AtomicLongArray longs;
    private final AtomicLong claimed = new AtomicLong();

    /** It holds at least {@code capacity} records: a power of two, since a division would be felt in every call. */
    public Ring(int capacity, int fields) {
        slots = Integer.highestOneBit(2 * capacity - 1);
        width = fields + 1;
        longs = new AtomicLongArray(slots * width);
    }

    public int slots() {
        return slots;
    }

    /** The number that the next record will have. */
    public long count() {
        return claimed.get();
    }

    /** Returns the number of a new record, for {@link #open}, {@link #set} and {@link #publish}. */
    public long claim() {
        return claimed.getAndIncrement();
    }

    /** Gives up the older record in the slot of this one, and returns the slot. */
    public int open(long number) {
        int slot = slotOf(number);
        longs.lazySet(slot * width, 0);
        return slot;
    }

    public void set(int slot, int field, long value) {
        longs.lazySet(slot * width + 1 + field, value);
    }

    public void publish(int slot, long number) {
        longs.lazySet(slot * width, number + 1);
    }

    public int slotOf(long number) {
        return (int) number & (slots - 1);
    }

    public boolean holds(int slot, long number) {
        return longs.get(slot * width) == number + 1;
    }

    public long get(int slot, int field) {
        return longs.get(slot * width + 1 + field);
    }
}
