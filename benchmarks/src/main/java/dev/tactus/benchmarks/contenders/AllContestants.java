package dev.tactus.benchmarks.contenders;

import dev.tactus.benchmarks.suite.Baseline;
import org.openjdk.jmh.annotations.Benchmark;

/** One benchmark for each {@link Scheduler}. */
public abstract class AllContestants extends Contestant {
    @Benchmark
    @Baseline
    public void byHand() {
        frames.run();
    }

    @Benchmark
    public void tactus() {
        frames.run();
    }

    @Benchmark
    public void interfaceLoop() {
        frames.run();
    }

    @Benchmark
    public void ashley() {
        frames.run();
    }

    @Benchmark
    public void artemis() {
        frames.run();
    }

    @Benchmark
    public void fleks() {
        frames.run();
    }
}
