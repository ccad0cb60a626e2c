package dev.tactus.benchmarks.toggles;

import dev.tactus.benchmarks.contenders.Games;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.contenders.Updatable;
import dev.tactus.benchmarks.suite.Turns;
import dev.tactus.benchmarks.suite.Work;
import org.openjdk.jmh.annotations.Param;

/** One frame of tiny systems, each behind a switch that is on. By hand, a switch is a boolean field. */
@Work("{systems} toggled systems")
@Turns({"byHand", "tactus"})
public class ToggleBenchmark extends Games {
    @Param({"100", "1000"})
    public int systems;

    @Override
    protected Updatable build(String contender) {
        return Scheduler.of(contender).build("Toggled", systems);
    }
}
