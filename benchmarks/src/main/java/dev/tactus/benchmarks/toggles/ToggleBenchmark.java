package dev.tactus.benchmarks.toggles;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.benchmarks.contenders.Contestant;
import dev.tactus.benchmarks.contenders.Frames;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** One frame of tiny systems, each behind a switch that is on. By hand, a switch is a boolean field. */
@Work("{systems} toggled systems")
@Warmup(iterations = 3, time = 400, timeUnit = MILLISECONDS)
public class ToggleBenchmark extends Contestant {
    @Param({"100", "1000"})
    public int systems;

    @Override
    protected Frames build(Scheduler scheduler) {
        return new Frames(scheduler, "Toggled", systems);
    }

    @Benchmark
    @Baseline
    public void byHand() {
        frames.run();
    }

    @Benchmark
    public void tactus() {
        frames.run();
    }
}
