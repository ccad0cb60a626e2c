package dev.tactus.profiler;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.TimeSource;
import java.util.Arrays;

/** Pairs each beginning that a dispatcher announces with its end. Times count from when this was made. */
final class SpanRecorder extends Listener {
    private final TimeSource time;
    private final long origin;
    private final Spans spans;
    private final OwnTimes ownTimes;

    @SuppressWarnings({"ThreadLocalUsage", "AnonymousHasLambdaAlternative"
    }) // One per trace; Android 21 lacks withInitial.
    private final ThreadLocal<Spans.Track> tracks = new ThreadLocal<Spans.Track>() {
        @Override
        protected Spans.Track initialValue() {
            return new Spans.Track();
        }
    };

    private long[] starts = new long[16];
    private int depth;
    private long frameStart;

    SpanRecorder(TimeSource time, int nodes, Spans spans) {
        this.time = time;
        this.spans = spans;
        ownTimes = new OwnTimes(nodes);
        origin = time.nanoTime();
    }

    @Override
    public void beforeFrame(long frame) {
        frameStart = now();
    }

    @Override
    public void afterFrame(long frame) {
        spans.add(Spans.FRAME, frameStart, now(), Spans.NO_CALL, tracks.get());
    }

    @Override
    public void before(Node node) {
        long now = now();
        if (!node.isPhase()) {
            ownTimes.begin(node, now);
        }
        if (!node.isConcurrent()) {
            if (depth == starts.length) {
                starts = Arrays.copyOf(starts, depth * 2);
            }
            starts[depth++] = now;
        }
    }

    // A concurrent system does not nest on this thread, so its call shows only as the moment of its join.
    @Override
    public void after(Node node) {
        long now = now();
        long start = node.isConcurrent() ? now : starts[--depth];
        spans.add(node.index(), start, now, node.isPhase() ? now - start : ownTimes.end(node, now), tracks.get());
    }

    @Override
    public void beforeChunk(Node system) {
        long now = now();
        tracks.get().chunkStart = now;
        ownTimes.beginChunk(system, now);
    }

    @Override
    public void afterChunk(Node system) {
        long now = now();
        ownTimes.endChunk(system, now);
        Spans.Track track = tracks.get();
        spans.add(system.index(), track.chunkStart, now, Spans.NO_CALL, track);
    }

    private long now() {
        return time.nanoTime() - origin;
    }
}
