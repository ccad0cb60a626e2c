package dev.tactus.benchmarks.game;

import dev.tactus.benchmarks.contenders.Games;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.contenders.Updatable;
import dev.tactus.benchmarks.suite.Turns;
import dev.tactus.benchmarks.suite.Work;

/** One frame of the mixed schedule, with frames back to back. */
@Work("68 systems, hot")
@Turns({"byHand", "tactus", "interfaceLoop", "ashley", "artemis", "fleks"})
public class GameBenchmark extends Games {
    @Override
    protected Updatable build(String contender) {
        return game(Scheduler.of(contender));
    }

    static Updatable game(Scheduler scheduler) {
        return scheduler.build("Mixed", 68);
    }
}
