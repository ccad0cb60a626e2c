package dev.tactus.benchmarks.sections;

import dev.tactus.Parallel;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** What it costs to offer two jobs that do nothing to a pool of two threads, and to wait for them. */
@Work("an empty section")
@State(Scope.Thread)
public class EmptySectionBenchmark {
    private final Workers workers = Workers.of(2);
    private final Dispatcher dispatcher = new EmptySectionBenchmark_IdleDispatcher(new Idle(workers));
    private final ForkJoinPool pool = new ForkJoinPool(2);

    @Schedule(Idle.class)
    record Idle(Workers workers) {
        @Parallel
        static void first() {}

        @Parallel
        static void second() {}
    }

    /** A whole frame, of which the section is the only part. */
    @Benchmark
    @Baseline
    public void tactus() {
        dispatcher.frame(1.0 / 60);
    }

    @Benchmark
    public void forkJoinInvoke() {
        pool.invoke(ForkJoinTask.adapt(
                () -> ForkJoinTask.invokeAll(ForkJoinTask.adapt(Idle::first), ForkJoinTask.adapt(Idle::second))));
    }

    @Benchmark
    public void parallelStream() {
        IntStream.range(0, 2).parallel().forEach(i -> {});
    }

    @TearDown
    public void tearDown() {
        dispatcher.close();
        workers.close();
        pool.shutdown();
    }
}
