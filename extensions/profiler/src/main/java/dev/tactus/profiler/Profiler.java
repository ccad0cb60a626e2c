package dev.tactus.profiler;

import dev.tactus.profiler.internal.JvmCounters;
import dev.tactus.profiler.internal.MeasuredFrame;
import dev.tactus.profiler.internal.Meter;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.Span;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.TimeSource;
import java.util.List;
import java.util.Objects;

/**
 * Measures the time and the garbage of every system of a dispatcher, and remembers the frames that ran over a budget. Tasks,
 * conditions, deferred changes and the other {@linkplain Node.Kind kinds of node} count as systems. It allocates nothing
 * in a steady frame. Use it from the thread that drives the dispatcher.
 *
 * <p>A system's figures leave out the handlers that it fires and the changes that it defers, which have rows of their
 * own. They may include what listeners do just before and after it. Its bytes are a sum over all threads, and so is the
 * time of a parallel or overlapped system. A frame that is run in parts lasts until the end of its last part.
 */
public final class Profiler implements AutoCloseable {
    private static final double NANOS_PER_SECOND = 1e9;

    private final Instrumented dispatcher;
    private final NodeTable nodes;
    private final Meter meter;
    private final Durations durations;
    private final Overruns overruns;
    private final Gaps gaps = new Gaps();

    private Profiler(Instrumented dispatcher, TimeSource time) {
        this.dispatcher = dispatcher;
        nodes = new NodeTable(dispatcher.nodes());
        durations = new Durations(nodes);
        overruns = new Overruns(nodes);
        meter = new Meter(nodes, time, JvmCounters.ofThisJvm(), new Tally());
    }

    /** Starts to profile the dispatcher of a {@code @Schedule(instrument = true)}. */
    public static Profiler attach(Instrumented dispatcher) {
        return attach(dispatcher, TimeSource.SYSTEM);
    }

    /** Starts to profile a dispatcher by a clock of your own. */
    public static Profiler attach(Instrumented dispatcher, TimeSource time) {
        Profiler profiler = new Profiler(dispatcher, Objects.requireNonNull(time, "The time source is null."));
        dispatcher.addListener(profiler.meter);
        return profiler;
    }

    /** Sets how many seconds a frame may take, from now on. It is 1/60 until set. */
    public void setBudget(double seconds) {
        if (!(seconds > 0)) {
            throw new IllegalArgumentException("The budget is " + seconds + ". Give it in seconds, above zero.");
        }
        overruns.setBudget((long) (seconds * NANOS_PER_SECOND));
    }

    /** The systems that have run, with the one that took most in all first. */
    public List<Timing> timings() {
        return durations.timings();
    }

    /** The {@link #timings} as a table, for a font of fixed width. */
    public String table() {
        return Reports.table(timings());
    }

    /** The latest 64 frames that ran over the budget, oldest first. */
    public List<SlowFrame> slowFrames() {
        return overruns.latest();
    }

    /**
     * How many frames ran over the budget, and what cost most in each of the {@link #slowFrames}. A last line gives the
     * longest time between two frames, if that is over the budget and over twice the usual time.
     */
    public String budgetReport() {
        return Reports.slowFrames(overruns) + Reports.stall(gaps.stall(overruns.budget()), nodes);
    }

    /** Forgets what was measured so far, such as the frames in which the JVM warmed up. */
    public void reset() {
        durations.clear();
        overruns.clear();
        gaps.clear();
    }

    /** Stops measuring. The figures stay readable. */
    @Override
    public void close() {
        dispatcher.removeListener(meter);
    }

    private final class Tally implements Meter.Sink {
        @Override
        public void frameBegins() {
            overruns.beginFrame();
            gaps.beginFrame();
        }

        @Override
        public void partEnds() {
            gaps.endPart();
        }

        @Override
        public void call(Node node, Span span) {
            if (!node.isPhase()) {
                durations.add(span);
                overruns.add(span);
                gaps.add(span);
            }
        }

        @Override
        public void chunk(Span span, boolean grown) {}

        @Override
        public void frame(MeasuredFrame frame) {
            overruns.endFrame(frame);
            gaps.endFrame(frame);
        }
    }
}
