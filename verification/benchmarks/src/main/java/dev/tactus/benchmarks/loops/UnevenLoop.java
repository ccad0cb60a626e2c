package dev.tactus.benchmarks.loops;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.infra.Blackhole;

/** A loop whose first sixteenth holds nine tenths of the work, so that equal shares for each thread gain nothing. */
public final class UnevenLoop implements AutoCloseable {
    private final List<Chore> chores = IntStream.range(0, 1024)
            .mapToObj(i -> new Chore(i < 64 ? 6750 : 50))
            .toList();
    private final Workers workers = Workers.ofCores();
    private final Dispatcher dispatcher = new UnevenLoop_ChoresDispatcher(new Chores(chores, workers));

    record Chore(int effort) {}

    @Schedule(Chores.class)
    record Chores(List<Chore> chores, Workers workers) {
        @Parallel
        static void perform(@ForEach Chore chore) {
            Blackhole.consumeCPU(chore.effort());
        }
    }

    private UnevenLoop() {}

    public static Comparison<UnevenLoop> comparison() {
        return Comparison.of("1024 uneven elements", Tempo.HOT, UnevenLoop::new)
                .with("plain loop", loop -> loop.chores.forEach(Chores::perform))
                .with("Tactus", loop -> loop.dispatcher.frame(1.0 / 60))
                .with("parallel stream", loop -> loop.chores.parallelStream().forEach(Chores::perform));
    }

    @Override
    public void close() {
        workers.close();
    }
}
