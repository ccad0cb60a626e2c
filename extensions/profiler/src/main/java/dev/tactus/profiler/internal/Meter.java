package dev.tactus.profiler.internal;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.TimeSource;
import java.util.Arrays;

/** Turns what a dispatcher announces into spans, whose times count from when this was made. */
public final class Meter extends Listener {
    /** Takes the measurements. */
    public interface Sink {
        /** On the driving thread: a frame begins. */
        default void frameBegins() {}

        /** On the driving thread: the call that ran the frame, or a part of it, returns. */
        default void partEnds() {}

        /** On the driving thread: a call of a system or phase has ended. */
        void call(Node node, Span span);

        /**
         * On any thread: its share of a concurrent system, or its help, has ended.
         *
         * @param grown whether this is the thread's previous share again, which has grown by another chunk
         */
        void chunk(Span span, boolean grown);

        /** On the driving thread: a frame has ended. */
        void frame(MeasuredFrame frame);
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
    private final OwnCosts costs;
    private final Span call = new Span(tracks.get());
    private final MeasuredFrame frame = new MeasuredFrame(call.track);

    /** For each concurrent system: the number of its latest call, which workers see through the handing out. */
    private final long[] concurrentCalls;

    /** Rises whenever a node begins or ends. */
    private long lastCall;

    /** For each phase and serial system under way: its start, and {@link #totalBytes} at that time. */
    private long[] starts = new long[16];

    private long[] bytesAtStarts = new long[16];
    private int depth;

    /**
     * Whether the last news was the end of a system that its phase ran. All of the game's code in a phase is announced,
     * so if a system comes next, only the dispatcher and the listeners have run, and that end serves as its start.
     */
    private boolean followsSystem;

    /** In the first frame the JVM links the sink's code, which no system should be charged for. */
    private boolean isPastFirstFrame;

    // What all calls that have ended were charged.
    private long totalNanos;
    private long totalBytes;

    private boolean bytesAreKnown;
    private long nanosAtFrameStart;
    private long bytesAtFrameStart;
    private long pausesAtFrameStart;
    private long pausesAtFrameEnd;

    public Meter(NodeTable nodes, TimeSource time, JvmCounters jvm, Sink sink) {
        this.nodes = nodes;
        this.time = time;
        this.jvm = jvm;
        this.sink = sink;
        costs = new OwnCosts(nodes.all().size());
        concurrentCalls = new long[nodes.all().size()];
        pausesAtFrameEnd = jvm.pauseNanos();
        origin = time.nanoTime();
    }

    @Override
    public boolean hearsDynamicNodes() {
        return true;
    }

    @Override
    public void beforeFrame(long number) {
        sink.frameBegins();
        frame.number = number;
        frame.span.track = tracks.get();
        bytesAreKnown = jvm.allocatedBytes() != JvmCounters.UNKNOWN;
        nanosAtFrameStart = totalNanos;
        bytesAtFrameStart = totalBytes;
        frame.span.start = now();
        pausesAtFrameStart = jvm.pauseNanos();
        frame.gcNanosBefore = pausesSince(pausesAtFrameEnd, pausesAtFrameStart);
    }

    @Override
    public void afterPart() {
        pausesAtFrameEnd = jvm.pauseNanos();
        frame.span.end = now();
        frame.span.bytes = known(totalBytes - bytesAtFrameStart);
        long nanos = frame.span.end - frame.span.start;
        // The collector counts whole milliseconds, which may be more than the frame took.
        frame.gcNanos = Math.min(nanos, pausesSince(pausesAtFrameStart, pausesAtFrameEnd));
        frame.outsideNanos = Math.max(0, nanos - (totalNanos - nanosAtFrameStart));
        sink.partEnds();
    }

    private static long pausesSince(long earlier, long reading) {
        return reading == JvmCounters.UNKNOWN ? JvmCounters.UNKNOWN : reading - earlier;
    }

    @Override
    public void afterFrame(long number) {
        sink.frame(frame);
        isPastFirstFrame = true;
    }

    @Override
    public void before(Node node) {
        lastCall++;
        boolean sharesReadings = followsSystem && isPastFirstFrame && node.kind() == Node.Kind.SYSTEM;
        long start = sharesReadings ? call.end : readStart(node);
        followsSystem = false;
        if (!node.isPhase()) {
            costs.begin(node);
        }
        if (node.isConcurrent()) {
            concurrentCalls[node.index()] = lastCall;
        } else {
            if (depth == starts.length) {
                starts = Arrays.copyOf(starts, depth * 2);
                bytesAtStarts = Arrays.copyOf(bytesAtStarts, depth * 2);
            }
            bytesAtStarts[depth] = totalBytes;
            starts[depth++] = start;
        }
    }

    /** Returns the time. */
    private long readStart(Node node) {
        if (node.isPhase()) {
            return now();
        }
        // A dynamic node gets its row on this thread, before any other asks.
        nodes.rowOf(node);
        long bytes = jvm.allocatedBytes();
        long now = now();
        costs.advance(now, bytes);
        return now;
    }

    @Override
    public void after(Node node) {
        call.end = now();
        lastCall++;
        call.start = node.isConcurrent() ? call.end : starts[--depth];
        if (node.isPhase()) {
            call.cost = call.end - call.start;
            call.bytes = totalBytes - bytesAtStarts[depth];
        } else {
            long bytes = jvm.allocatedBytes();
            bytesAreKnown = bytes != JvmCounters.UNKNOWN;
            costs.advance(call.end, bytes);
            costs.end(node, call);
            totalNanos += call.cost;
            totalBytes += call.bytes;
        }
        followsSystem = node.kind() == Node.Kind.SYSTEM && !node.isConcurrent() && depth > 0 && !costs.isInSystem();
        call.bytes = known(call.bytes);
        call.row = nodes.rowOf(node);
        if (call.track.threadId != Thread.currentThread().getId()) {
            call.track = tracks.get();
        }
        sink.call(node, call);
    }

    @Override
    public void skipped(Node node, SkipReason reason) {
        followsSystem = false;
    }

    @Override
    public void beforeChunk(Node system) {
        costs.addChunkNanos(system, -beginShare(system));
    }

    @Override
    public void afterChunk(Node system) {
        costs.addChunkNanos(system, endShare(system));
    }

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
        costs.addShareBytes(system, -jvm.allocatedBytes());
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
        costs.addShareBytes(system, jvm.allocatedBytes());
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
