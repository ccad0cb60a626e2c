package dev.tactus.profiler.internal;

/** A thread, as it was when it first ran something. */
public final class Track {
    public final String name = Thread.currentThread().getName();

    /** The thread's present share of a concurrent system. */
    final Span chunk = new Span(this);

    Track() {}
}
