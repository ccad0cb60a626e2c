package dev.tactus.profiler.internal;

/** A thread, as it was when it first ran something. */
public final class Track {
    public final String name = Thread.currentThread().getName();

    final long threadId = Thread.currentThread().getId();

    /** The thread's latest share of a system. */
    final Span chunk = new Span(this);

    /** The call that the share belongs to. */
    long call;

    /** Whether the chunk under way adds to that share. */
    boolean grows;

    /** The number under which {@link Spans} holds the share. */
    long chunkNumber;

    Track() {}
}
