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

    SpanRecorder(TimeSource time, Spans spans) {
        this.time = time;
        this.spans = spans;
        origin = time.nanoTime();
    }

    @Override
    public void beforeFrame(long frame) {
        frameStart = now();
    }

    @Override
    public void afterFrame(long frame) {
        spans.add(Spans.FRAME, frameStart, now(), tracks.get());
    }

    // A concurrent system does not nest on this thread, so it shows only as its chunks.
    @Override
    public void before(Node node) {
        if (!node.isConcurrent()) {
            if (depth == starts.length) {
                starts = Arrays.copyOf(starts, depth * 2);
            }
            starts[depth++] = now();
        }
    }

    @Override
    public void after(Node node) {
        if (!node.isConcurrent()) {
            spans.add(node.index(), starts[--depth], now(), tracks.get());
        }
    }

    @Override
    public void beforeChunk(Node system) {
        tracks.get().chunkStart = now();
    }

    @Override
    public void afterChunk(Node system) {
        Spans.Track track = tracks.get();
        spans.add(system.index(), track.chunkStart, now(), track);
    }

    private long now() {
        return time.nanoTime() - origin;
    }
}
