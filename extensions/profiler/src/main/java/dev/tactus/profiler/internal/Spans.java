package dev.tactus.profiler.internal;

import dev.tactus.runtime.Node;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The latest spans, numbered from 0 in the order in which they ended. Any thread adds and reads, and none waits. */
public final class Spans implements Meter.Sink {
    /** Takes a span, which is valid only during the call. */
    public interface Visitor {
        void visit(Span span) throws IOException;
    }

    public static final int MOST = 100_000_000;

    private static final int ROW = 0;
    private static final int START = 1;
    private static final int END = 2;
    private static final int COST = 3;
    private static final int BYTES = 4;
    private static final int FIELDS = 5;

    private final int capacity;
    private final Ring ring;
    private final AtomicReferenceArray<Track> tracks;
    private long leftOut;

    public Spans(int capacity) {
        this.capacity = capacity;
        ring = new Ring(capacity, FIELDS);
        tracks = new AtomicReferenceArray<>(ring.slots());
    }

    @Override
    public void call(Node node, Span span) {
        add(span);
    }

    @Override
    public void chunk(Span span, boolean grown) {
        long number = span.track.chunkNumber;
        if (grown && ring.holds(ring.slotOf(number), number)) {
            ring.set(ring.slotOf(number), END, span.end);
        } else {
            span.track.chunkNumber = add(span);
        }
    }

    @Override
    public void frame(MeasuredFrame frame) {
        add(frame.span);
    }

    private long add(Span span) {
        long number = ring.claim();
        int slot = ring.open(number);
        ring.set(slot, ROW, span.row);
        ring.set(slot, START, span.start);
        ring.set(slot, END, span.end);
        ring.set(slot, COST, span.cost);
        ring.set(slot, BYTES, span.bytes);
        // Storing a reference costs a barrier of the collector, and the slot mostly has this one already.
        if (!span.track.equals(tracks.get(slot))) {
            tracks.lazySet(slot, span.track);
        }
        ring.publish(slot, number);
        return number;
    }

    /** The number that the next span will have. */
    public long count() {
        return ring.count();
    }

    /** Visits the spans from one number up to another, and returns how many of those are no longer held. */
    public long visit(long from, long to, Visitor visitor) throws IOException {
        Span span = new Span(new Track());
        long lost = to - from;
        for (long number = Math.max(from, to - capacity); number < to; number++) {
            if (read(number, span)) {
                lost--;
                visitor.visit(span);
            }
        }
        return lost;
    }

    /** Copies the spans from this number on, so that a slow reader loses none to newer ones. */
    public Spans copyFrom(long from) throws IOException {
        long to = count();
        Spans copy = new Spans((int) Math.max(1, Math.min(to - from, capacity)));
        visit(from, to, copy::add);
        copy.leftOut = to - copy.count();
        return copy;
    }

    /** How many older spans a copy lacks. */
    long leftOut() {
        return leftOut;
    }

    private boolean read(long number, Span span) {
        int slot = ring.slotOf(number);
        if (!ring.holds(slot, number)) {
            return false;
        }
        span.row = (int) ring.get(slot, ROW);
        span.start = ring.get(slot, START);
        span.end = ring.get(slot, END);
        span.cost = ring.get(slot, COST);
        span.bytes = ring.get(slot, BYTES);
        span.track = tracks.get(slot);
        return ring.holds(slot, number);
    }
}
