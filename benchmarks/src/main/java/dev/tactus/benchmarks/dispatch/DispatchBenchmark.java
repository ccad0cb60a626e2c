package dev.tactus.benchmarks.dispatch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.benchmarks.contenders.AllContestants;
import dev.tactus.benchmarks.contenders.Frames;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.suite.Work;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** One frame of distinct systems with one line each, so that nearly all the time is the scheduler's. */
@Work("{systems} systems")
@Warmup(iterations = 3, time = 400, timeUnit = MILLISECONDS)
public class DispatchBenchmark extends AllContestants {
    @Param({"10", "100", "1000"})
    public int systems;

    @Override
    protected Frames build(Scheduler scheduler) {
        return new Frames(scheduler, "Tiny", systems);
    }
}
