package dev.tactus.benchmarks.hooks;

import dev.tactus.benchmarks.contenders.Games;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.contenders.Updatable;
import dev.tactus.benchmarks.suite.Turns;
import dev.tactus.benchmarks.suite.Work;
import org.openjdk.jmh.annotations.Param;

/** A frame of tiny systems with {@code instrument} and no listener, beside the same without it. */
@Work("{systems} instrumented systems")
@Turns({"plain", "tactus"})
public class HookBenchmark extends Games {
    @Param({"100", "1000"})
    public int systems;

    @Override
    protected Updatable build(String contender) {
        return Scheduler.TACTUS.build(contender.equals("plain") ? "Tiny" : "Hooked", systems);
    }
}
