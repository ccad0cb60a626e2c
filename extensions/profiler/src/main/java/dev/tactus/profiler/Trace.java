package dev.tactus.profiler;

import dev.tactus.profiler.internal.ChromeFormat;
import dev.tactus.profiler.internal.JvmCounters;
import dev.tactus.profiler.internal.Meter;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.Spans;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.TimeSource;
import java.io.IOException;
import java.io.Writer;
import java.util.Objects;

/**
 * Records the latest frames, phases and systems, with a track for each thread. Perfetto opens the result, and so does
 * the schedule's HTML page. Memory is fixed: once it is full, each new span replaces the oldest.
 */
public final class Trace implements AutoCloseable {
    private static final int DEFAULT_SPANS = 100_000;

    private final Instrumented dispatcher;
    private final String fingerprint;
    private final Spans spans;
    private final NodeTable nodes;
    private final Meter meter;

    private Trace(Instrumented dispatcher, int capacity, TimeSource time) {
        this.dispatcher = dispatcher;
        fingerprint = dispatcher.plan().fingerprint();
        spans = new Spans(capacity);
        nodes = new NodeTable(dispatcher.nodes());
        meter = new Meter(nodes, time, JvmCounters.NONE, spans);
    }

    /** Starts to record the dispatcher of a {@code @Schedule(instrument = true)}. It keeps 100,000 spans, in 7 MB. */
    public static Trace attach(Instrumented dispatcher) {
        return attach(dispatcher, DEFAULT_SPANS, TimeSource.SYSTEM);
    }

    /** Starts to record a dispatcher by this clock, keeping so many spans. */
    public static Trace attach(Instrumented dispatcher, int spans, TimeSource time) {
        if (spans < 1) {
            throw new IllegalArgumentException("A trace of " + spans + " spans holds nothing. Ask for 1 or more.");
        }
        if (spans > Spans.MOST) {
            throw new IllegalArgumentException("A trace holds at most " + Spans.MOST + " spans. Ask for fewer.");
        }
        Trace trace = new Trace(dispatcher, spans, Objects.requireNonNull(time, "The time source is null."));
        dispatcher.addListener(trace.meter);
        return trace;
    }

    /**
     * Writes the spans that have ended, as JSON in Chrome's trace event format. Any thread may call it, and frames go on
     * meanwhile. The writer is flushed and left open.
     */
    public void writeTo(Writer out) throws IOException {
        ChromeFormat.write(spans.copyFrom(0), nodes, fingerprint, out);
    }

    /** Stops recording. What was recorded can still be written. */
    @Override
    public void close() {
        dispatcher.removeListener(meter);
    }
}
