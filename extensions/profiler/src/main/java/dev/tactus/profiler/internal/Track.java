package dev.tactus.profiler.internal;

/** A thread, as it was when it first ran something. */
public final class Track {
    public final String name = Thread.currentThread().getName();

    /** The thread's latest share of a concurrent system. */
    final Span chunk = new Span(this);

    /** The call of a concurrent system that the share belongs to. */
    long call;

    /** Whether the chunk under way adds to that share. */
    boolean grows;

    /** The number under which {@link Spans} holds the share. */
    long chunkNumber;

    Track() {}
}
