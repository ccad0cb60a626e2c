package dev.tactus.benchmarks.game;

import dev.tactus.benchmarks.contenders.Frames;
import dev.tactus.benchmarks.contenders.Scheduler;
import dev.tactus.benchmarks.suite.Paced;

/** The frames of {@link GameBenchmark} at a real 60 Hz. */
public final class PacedGame {
    private PacedGame() {}

    public static void main(String[] args) {
        Paced paced = new Paced();
        for (Scheduler scheduler : Scheduler.values()) {
            paced.add(scheduler.contender, new Frames(GameBenchmark.game(scheduler)));
        }
        paced.add("emptyFrame", () -> {});
        paced.run();
    }
}
