package dev.tactus.profiler.internal;

/** What is known of a frame that has ended. It is filled again and again, so whoever is given one copies it. */
public final class MeasuredFrame {
    public final Span span;

    public long number;

    /** How much of the frame the collector's pauses took. */
    public long gcNanos;

    /** The collector's pauses between the frame before and this one. */
    public long gcNanosBefore;

    /** How much of the frame no call was charged for. */
    public long outsideNanos;

    MeasuredFrame(Track track) {
        span = new Span(track);
        span.row = Span.FRAME;
    }
}
