package dev.tactus.benchmarks.hooks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.benchmarks.contenders.Frames;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A frame of tiny systems with {@code instrument} and no listener, beside the same without it. */
@Work("{systems} instrumented systems")
@Warmup(iterations = 3, time = 400, timeUnit = MILLISECONDS)
@State(Scope.Thread)
public class HookBenchmark {
    @Param({"100", "1000"})
    public int systems;

    private Frames plain;
    private Frames instrumented;

    @Setup
    public void build() {
        plain = new Frames(Scheduler.TACTUS, "Tiny", systems);
        instrumented = new Frames(Scheduler.TACTUS, "Hooked", systems);
    }

    @Benchmark
    @Baseline
    public void plain() {
        plain.run();
    }

    @Benchmark
    public void tactus() {
        instrumented.run();
    }
}
