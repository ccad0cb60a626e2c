package dev.tactus.benchmarks.game;

import dev.tactus.benchmarks.contenders.AllContestants;
import dev.tactus.benchmarks.contenders.Frames;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.suite.Work;

/** One frame of the mixed schedule, with frames back to back. */
@Work("68 systems, hot")
public class GameBenchmark extends AllContestants {
    @Override
    protected Frames build(Scheduler scheduler) {
        return frames(scheduler);
    }

    static Frames frames(Scheduler scheduler) {
        return new Frames(scheduler, "Mixed", 68);
    }
}
