package dev.tactus.benchmarks.levels;

import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A frame of 1,000 members at {@code HIGH}, beside a plain loop over a list of them. */
@Work("1,000 members at HIGH")
@State(Scope.Thread)
public class HighLevelBenchmark {
    final List<Walker> walkers = Walker.crowd(1000);
    private final Land land = new Land(new Population<>());
    private final LandDispatcher dispatcher = new LandDispatcher(land);
    double dt = 1.0 / 60;

    @Setup
    public void populate() {
        walkers.forEach(walker -> land.walkers().add(walker, ProcessingLevel.HIGH));
        System.gc();
    }

    @Benchmark
    @Baseline
    public void listLoop() {
        float seconds = (float) dt;
        for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).walk(seconds);
        }
    }

    @Benchmark
    public void tactus() {
        dispatcher.frame(dt);
    }
}
