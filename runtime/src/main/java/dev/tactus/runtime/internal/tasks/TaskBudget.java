package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.TimeSource;
import java.util.Objects;

/** The wall time that one pass may spend on tasks. */
final class TaskBudget {
    private static final long UNLIMITED = Long.MAX_VALUE;

    private TimeSource source = TimeSource.SYSTEM;
    private long nanos = 100_000_000;
    private boolean timing;
    private long start;

    void setSeconds(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("The budget is " + seconds
                    + ". Give a number of seconds, 0 or more, or Double.POSITIVE_INFINITY for no limit.");
        }
        nanos = Math.round(seconds * 1e9);
    }

    void setSource(TimeSource source) {
        this.source = Objects.requireNonNull(source, "The time source is null.");
        reset();
    }

    void reset() {
        timing = false;
    }

    /** The first task is always allowed, and starts the timing, so a pass with nothing due reads no clock. */
    boolean allowsAnother() {
        if (nanos == UNLIMITED) {
            return true;
        }
        if (timing) {
            return source.nanoTime() - start < nanos;
        }
        timing = true;
        start = source.nanoTime();
        return true;
    }
}
