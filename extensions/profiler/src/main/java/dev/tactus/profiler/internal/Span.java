package dev.tactus.profiler.internal;

/** A stretch of time on one thread, in nanoseconds. It is filled again and again, so whoever is given one copies it. */
public final class Span {
    /** The row of a span that is a whole frame. */
    public static final int FRAME = -1;

    /** The cost of a frame or a chunk, neither of which is one call of a system or phase. */
    public static final long NO_CALL = -1;

    public Track track;

    /** That of its node in the {@link NodeTable}. */
    public int row;

    /** A concurrent system does not nest on the driving thread, so its call starts and ends at its join. */
    public long start;

    public long end;

    /** A system's own time, or the whole time of a phase. */
    public long cost = NO_CALL;

    /** What a system allocated, or the systems of a phase or a frame. */
    public long bytes = JvmCounters.UNKNOWN;

    Span(Track track) {
        this.track = track;
    }
}
