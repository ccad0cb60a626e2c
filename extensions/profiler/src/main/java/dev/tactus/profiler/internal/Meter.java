package dev.tactus.profiler.internal;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.TimeSource;
import java.util.Arrays;

/** Turns what a dispatcher announces into spans, whose times count from when this was made. */
public final class Meter extends Listener {
    /** Takes the measurements. */
    public interface Sink {
        /** On the driving thread: a frame begins. */
        default void frameBegins() {}

        /** On the driving thread: a call of a system or phase has ended. */
        void call(Node node, Span span);

        /**
         * On any thread: its share of a concurrent system, or its help, has ended.
         *
         * @param grown whether this is the thread's previous share again, which has grown by another chunk
         */
        void chunk(Span span, boolean grown);

        /**
         * On the driving thread: a frame has ended.
         *
         * @param gcNanos how much of it the collector's pauses took
         * @param gcNanosBefore its pauses since the frame before
         */
        void frame(long number, Span span, long gcNanos, long gcNanosBefore);
    }

    /** A thread takes a loop in dozens of chunks. Those that follow each other this closely make one span. */
    private static final long CHUNK_GAP_NANOS = 50_000;

    @SuppressWarnings({"ThreadLocalUsage", "AnonymousHasLambdaAlternative"
    }) // One per meter; Android 21 lacks withInitial.
    private final ThreadLocal<Track> tracks = new ThreadLocal<Track>() {
        @Override
        protected Track initialValue() {
            return new Track();
        }
    };

    private final NodeTable nodes;
    private final TimeSource time;
    private final JvmCounters jvm;
    private final Sink sink;
    private final long origin;
    private final OwnCosts ownNanos;
    private final OwnCosts ownBytes;
    private final Span call = new Span(tracks.get());
    private final Span frame = new Span(call.track);

    /** For each concurrent system: the number of its latest call, which workers see through the handing out. */
    private final long[] concurrentCalls;

    /** Rises whenever a node begins or ends. */
    private long lastCall;

    /** For each phase and serial system under way: its start, and {@link #totalBytes} at that time. */
    private long[] starts = new long[16];

    private long[] totalsAtStart = new long[16];
    private int depth;

    /** What all calls that have ended allocated. */
    private long totalBytes;

    private boolean bytesAreKnown;
    private long totalAtFrameStart;
    private long pausesAtStart;
    private long pausesAtEnd;
    private long pausesBefore;

    public Meter(NodeTable nodes, TimeSource time, JvmCounters jvm, Sink sink) {
        this.nodes = nodes;
        this.time = time;
        this.jvm = jvm;
        this.sink = sink;
        ownNanos = new OwnCosts(nodes.all().size());
        ownBytes = new OwnCosts(nodes.all().size());
        concurrentCalls = new long[nodes.all().size()];
        frame.row = Span.FRAME;
        pausesAtEnd = jvm.pauseNanos();
        origin = time.nanoTime();
    }

    @Override
    public boolean hearsDynamicNodes() {
        return true;
    }

    @Override
    public void beforeFrame(long number) {
        sink.frameBegins();
        frame.track = tracks.get();
        bytesAreKnown = jvm.allocatedBytes() != JvmCounters.UNKNOWN;
        totalAtFrameStart = totalBytes;
        frame.start = now();
        pausesAtStart = jvm.pauseNanos();
        pausesBefore = pausesAtStart - pausesAtEnd;
    }

    @Override
    public void afterPart() {
        pausesAtEnd = jvm.pauseNanos();
        frame.end = now();
        frame.bytes = known(totalBytes - totalAtFrameStart);
    }

    @Override
    public void afterFrame(long number) {
        if (pausesAtEnd == JvmCounters.UNKNOWN) {
            sink.frame(number, frame, JvmCounters.UNKNOWN, JvmCounters.UNKNOWN);
        } else {
            // The collector counts whole milliseconds, which may be more than the frame took.
            sink.frame(number, frame, Math.min(pausesAtEnd - pausesAtStart, frame.end - frame.start), pausesBefore);
        }
    }

    @Override
    public void before(Node node) {
        lastCall++;
        // A dynamic node gets its row on this thread, before any other asks.
        nodes.rowOf(node);
        if (!node.isPhase()) {
            ownBytes.begin(node, jvm.allocatedBytes());
        }
        long now = now();
        if (!node.isPhase()) {
            ownNanos.begin(node, now);
        }
        if (node.isConcurrent()) {
            concurrentCalls[node.index()] = lastCall;
        } else {
            if (depth == starts.length) {
                starts = Arrays.copyOf(starts, depth * 2);
                totalsAtStart = Arrays.copyOf(totalsAtStart, depth * 2);
            }
            totalsAtStart[depth] = totalBytes;
            starts[depth++] = now;
        }
    }

    @Override
    public void after(Node node) {
        call.end = now();
        lastCall++;
        call.start = node.isConcurrent() ? call.end : starts[--depth];
        if (node.isPhase()) {
            call.cost = call.end - call.start;
            call.bytes = known(totalBytes - totalsAtStart[depth]);
        } else {
            long reading = jvm.allocatedBytes();
            long bytes = ownBytes.end(node, reading);
            bytesAreKnown = reading != JvmCounters.UNKNOWN;
            totalBytes += bytes;
            call.bytes = known(bytes);
            call.cost = ownNanos.end(node, call.end);
        }
        call.row = nodes.rowOf(node);
        if (call.track.threadId != Thread.currentThread().getId()) {
            call.track = tracks.get();
        }
        sink.call(node, call);
    }

    @Override
    public void beforeChunk(Node system) {
        ownNanos.beginShare(system, beginShare(system));
    }

    @Override
    public void afterChunk(Node system) {
        ownNanos.endShare(system, endShare(system));
    }

    // The system that is helped waits meanwhile, so it has been charged the time.
    @Override
    public void beforeHelp(Node system) {
        beginShare(system);
    }

    @Override
    public void afterHelp(Node system) {
        endShare(system);
    }

    /** Returns the time. */
    private long beginShare(Node system) {
        Track track = tracks.get();
        ownBytes.beginShare(system, jvm.allocatedBytes());
        long now = now();
        long number = system.isConcurrent() ? concurrentCalls[system.index()] : lastCall;
        track.grows = track.call == number && now - track.chunk.end < CHUNK_GAP_NANOS;
        if (!track.grows) {
            track.call = number;
            track.chunk.row = nodes.rowOf(system);
            track.chunk.start = now;
        }
        return now;
    }

    /** Returns the time. */
    private long endShare(Node system) {
        long now = now();
        ownBytes.endShare(system, jvm.allocatedBytes());
        Track track = tracks.get();
        track.chunk.end = now;
        sink.chunk(track.chunk, track.grows);
        return now;
    }

    private long known(long bytes) {
        return bytesAreKnown ? bytes : JvmCounters.UNKNOWN;
    }

    private long now() {
        return time.nanoTime() - origin;
    }
}
