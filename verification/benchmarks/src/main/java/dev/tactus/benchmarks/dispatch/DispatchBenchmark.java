package dev.tactus.benchmarks.dispatch;

import dev.tactus.benchmarks.contenders.Games;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.contenders.Updatable;
import dev.tactus.benchmarks.suite.Turns;
import dev.tactus.benchmarks.suite.Work;
import org.openjdk.jmh.annotations.Param;

/** One frame of distinct systems with one line each, so that nearly all the time is the scheduler's. */
@Work("{systems} systems")
@Turns({"byHand", "tactus", "interfaceLoop", "ashley", "artemis", "fleks"})
public class DispatchBenchmark extends Games {
    @Param({"10", "100", "1000"})
    public int systems;

    @Override
    protected Updatable build(String contender) {
        return Scheduler.of(contender).build("Tiny", systems);
    }
}
