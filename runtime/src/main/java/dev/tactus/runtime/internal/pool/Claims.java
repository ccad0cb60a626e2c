package dev.tactus.runtime.internal.pool;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Which pieces of a job nobody has taken yet, in one word, so that a claim is one compare-and-set. The caller takes
 * from the front and helpers from the back: from frame to frame an element then tends to stay in one core's cache.
 */
final class Claims {
    static final int NONE = -1;

    // From the lowest bit: the front (24 bits), the back (24), and a count of runs.
    private static final long INDEX = (1L << 24) - 1;
    private static final long BACK = 1L << 24;
    private static final long RUN = 1L << 48;

    private final AtomicLong word = new AtomicLong();

    /** Begins a run. This releases all that the caller wrote before it; a claim acquires that. */
    void open(int pieces) {
        word.lazySet(((word.get() & -RUN) + RUN) | (pieces * BACK));
    }

    long read() {
        return word.get();
    }

    static int left(long seen) {
        return (int) (((seen >>> 24) & INDEX) - (seen & INDEX));
    }

    /** Takes the first piece that is left, or returns {@link #NONE}. */
    int takeFront() {
        for (long seen = word.get(); left(seen) > 0; seen = word.get()) {
            if (word.compareAndSet(seen, seen + 1)) {
                return (int) (seen & INDEX);
            }
        }
        return NONE;
    }

    /** Takes the last piece, unless anything has changed since {@code seen}, even to another run of the same job. */
    int takeBack(long seen) {
        return word.compareAndSet(seen, seen - BACK) ? (int) ((seen >>> 24) & INDEX) - 1 : NONE;
    }
}
