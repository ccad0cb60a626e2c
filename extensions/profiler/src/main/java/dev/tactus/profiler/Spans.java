package dev.tactus.profiler;

import java.io.IOException;

/** A ring of stretches of time, which any thread adds to. */
final class Spans {
    /** The subject of a span that is a whole frame. Any other subject is the index of a node. */
    static final int FRAME = -1;

    /** The cost of a frame or a chunk, neither of which is one call of a system or phase. */
    static final long NO_CALL = -1;

    private final int[] subjects;
    private final long[] starts;
    private final long[] ends;
    private final long[] costs;
    private final Track[] tracks;
    private long added;

    /** A thread, as it was when it first ran something. */
    static final class Track {
        final String name = Thread.currentThread().getName();

        /** When its present share of a concurrent system began. */
        long chunkStart;
    }

    interface Visitor {
        void visit(int subject, long start, long end, long cost, Track track) throws IOException;
    }

    Spans(int capacity) {
        subjects = new int[capacity];
        starts = new long[capacity];
        ends = new long[capacity];
        costs = new long[capacity];
        tracks = new Track[capacity];
    }

    synchronized void add(int subject, long start, long end, long cost, Track track) {
        int slot = (int) (added++ % subjects.length);
        subjects[slot] = subject;
        starts[slot] = start;
        ends[slot] = end;
        costs[slot] = cost;
        tracks[slot] = track;
    }

    /** Visits the spans in the order in which they ended, and returns how many earlier ones were replaced. */
    synchronized long forEach(Visitor visitor) throws IOException {
        long replaced = Math.max(0, added - subjects.length);
        for (long i = replaced; i < added; i++) {
            int slot = (int) (i % subjects.length);
            visitor.visit(subjects[slot], starts[slot], ends[slot], costs[slot], tracks[slot]);
        }
        return replaced;
    }
}
