package dev.tactus.profiler;

import java.util.Collections;
import java.util.Map;

/** A frame that ran over the {@link Profiler#setBudget budget}. */
public final class SlowFrame {
    private final long frame;
    private final long nanos;
    private final long gcNanos;
    private final long outsideNanos;
    private final Map<String, Long> costliest;

    SlowFrame(long frame, long nanos, long gcNanos, long outsideNanos, Map<String, Long> costliest) {
        this.frame = frame;
        this.nanos = nanos;
        this.gcNanos = gcNanos;
        this.outsideNanos = outsideNanos;
        this.costliest = Collections.unmodifiableMap(costliest);
    }

    /** The frame's number, from 1. */
    public long frame() {
        return frame;
    }

    /** How long it took. */
    public long nanos() {
        return nanos;
    }

    /**
     * How much of that the garbage collector's pauses took, to a millisecond, or -1 where the JVM cannot tell. A pause
     * is also part of the time of the system that it interrupted.
     */
    public long gcNanos() {
        return gcNanos;
    }

    /**
     * How much of the frame no row was charged for, such as the host's work between parts. Systems that run side by side make it too low.
     */
    public long outsideNanos() {
        return outsideNanos;
    }

    /** The nanoseconds of up to three systems, by qualified name, with the one that cost most first. */
    public Map<String, Long> costliest() {
        return costliest;
    }
}
