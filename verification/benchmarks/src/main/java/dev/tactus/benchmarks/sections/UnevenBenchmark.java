package dev.tactus.benchmarks.sections;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** A loop whose first sixteenth holds nine tenths of the work, so that equal shares for each thread gain nothing. */
@Work("1,024 uneven elements")
@State(Scope.Thread)
public class UnevenBenchmark {
    private final List<Chore> chores = IntStream.range(0, 1024)
            .mapToObj(i -> new Chore(i < 64 ? 6750 : 50))
            .toList();
    private final Workers workers = Workers.ofCores();
    private final Dispatcher dispatcher = new UnevenBenchmark_ChoresDispatcher(new Chores(chores, workers));

    record Chore(int effort) {}

    @Schedule(Chores.class)
    record Chores(List<Chore> chores, Workers workers) {
        @Parallel
        static void perform(@ForEach Chore chore) {
            Blackhole.consumeCPU(chore.effort());
        }
    }

    @Benchmark
    @Baseline
    public void serial() {
        chores.forEach(Chores::perform);
    }

    @Benchmark
    public void tactus() {
        dispatcher.frame(1.0 / 60);
    }

    @Benchmark
    public void parallelStream() {
        chores.parallelStream().forEach(Chores::perform);
    }

    @TearDown
    public void tearDown() {
        dispatcher.close();
        workers.close();
    }
}
