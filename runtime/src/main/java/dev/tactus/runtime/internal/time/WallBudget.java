package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.TimeSource;
import java.util.Objects;

/** The wall time that one pass may spend on tasks, or on the events of a queue. */
public final class WallBudget {
    private static final long UNLIMITED = Long.MAX_VALUE;

    private long nanos;
    private boolean timing;
    private long start;

    public WallBudget(double seconds) {
        setSeconds(seconds);
    }

    public void setSeconds(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("The budget is " + seconds
                    + ". Give a number of seconds, 0 or more, or Double.POSITIVE_INFINITY for no limit.");
        }
        // TeaVM cannot round a number that no long holds.
        nanos = seconds * 1e9 < (double) UNLIMITED ? Math.round(seconds * 1e9) : UNLIMITED;
    }

    /** Begins a pass. */
    public void reset() {
        timing = false;
    }

    /** The first run is always allowed, and starts the timing, so a pass with nothing due reads no clock. */
    public boolean allowsAnother(TimeSource source) {
        if (nanos == UNLIMITED) {
            return true;
        }
        Objects.requireNonNull(source, "The root's TimeSource is null. Give it TimeSource.SYSTEM.");
        if (timing) {
            return source.nanoTime() - start < nanos;
        }
        timing = true;
        start = source.nanoTime();
        return true;
    }
}
