package dev.tactus.benchmarks.contenders;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Builds the game of the {@link Scheduler} that the running benchmark is named after, and loads no other's classes. */
@State(Scope.Thread)
public abstract class Contestant {
    protected Frames frames;

    protected abstract Frames build(Scheduler scheduler);

    @Setup
    public void setUp(BenchmarkParams params) {
        frames = build(Arrays.stream(Scheduler.values())
                .filter(scheduler -> params.getBenchmark().endsWith("." + scheduler.contender))
                .findFirst()
                .orElseThrow());
    }
}
