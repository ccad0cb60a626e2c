package dev.tactus.benchmarks.run;

import com.sun.management.ThreadMXBean;
import dev.tactus.benchmarks.suite.Comparison;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * The one JMH benchmark, in which a comparison's contenders take an iteration each in turn. A shared machine changes
 * its speed by half from one fork to the next, which would hide a difference of a few per cent.
 */
@State(Scope.Thread)
public class Turns {
    /** The comparison's place in the catalogue. */
    @Param("0")
    public int index;

    private Comparison<Object> comparison;
    private Object scene;
    private Consumer<Object> operation;
    private int turn = -1;

    @Setup
    @SuppressWarnings("unchecked") // Its contenders get only its own scene.
    public void build() {
        comparison = (Comparison<Object>) Catalogue.ALL.get(index);
        scene = comparison.scene().get();
        System.gc();
    }

    @Setup(Level.Iteration)
    public void beginTurn() {
        turn = (turn + 1) % comparison.contenders().size();
        operation = comparison.contenders().get(turn).operation();
    }

    @TearDown(Level.Iteration)
    public void endTurn() {
        comparison.contenders().get(turn).afterTurn().accept(scene);
    }

    @TearDown
    public void close() throws Exception {
        if (scene instanceof AutoCloseable closeable) {
            closeable.close();
        }
    }

    @Benchmark
    @BenchmarkMode(Mode.AverageTime)
    public void backToBack(Allocation allocation) {
        operate();
    }

    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    public void paced(Allocation allocation, Sleep sleep) {
        operate();
    }

    /** Each contender has a call of its own, so that the JIT sees one class there, as it would in that game's loop. */
    private void operate() {
        switch (turn) {
            case 0 -> operation.accept(scene);
            case 1 -> operation.accept(scene);
            case 2 -> operation.accept(scene);
            case 3 -> operation.accept(scene);
            case 4 -> operation.accept(scene);
            case 5 -> operation.accept(scene);
            default -> operation.accept(scene);
        }
    }

    /** Waits for the next frame, which JMH does not time. A warm-up only naps, to show the JIT how threads wake. */
    @State(Scope.Thread)
    public static class Sleep {
        private long due;
        private int frames;

        @Setup(Level.Invocation)
        public void untilNextFrame(IterationParams iteration) {
            if (iteration.getType() == IterationType.MEASUREMENT) {
                while (System.nanoTime() - due < 0) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
            } else if (frames++ % 64 == 0) {
                LockSupport.parkNanos(500_000);
            }
            due = System.nanoTime() + 1_000_000_000 / 60;
        }
    }

    /** Counts what all threads allocate in an operation, after each contender's last turn. JMH's count includes JMH. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Allocation {
        public long bytes;
        private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        private int measured;

        @TearDown(Level.Iteration)
        public void count(Turns turns, IterationParams iteration) {
            if (iteration.getType() == IterationType.MEASUREMENT
                    && turns.comparison.tempo() != Comparison.Tempo.ONCE
                    && ++measured
                            > iteration.getCount()
                                    - turns.comparison.contenders().size()) {
                long[] ids = threads.getAllThreadIds();
                long[] counts = new long[5];
                Arrays.setAll(counts, i -> during(turns::operate, ids) - during(() -> {}, ids));
                Arrays.sort(counts);
                bytes = counts[counts.length / 2];
                turns.endTurn();
            }
        }

        private long during(Runnable action, long[] ids) {
            long[] before = threads.getThreadAllocatedBytes(ids);
            action.run();
            long[] after = threads.getThreadAllocatedBytes(ids);
            return Arrays.stream(after).sum() - Arrays.stream(before).sum();
        }
    }
}
