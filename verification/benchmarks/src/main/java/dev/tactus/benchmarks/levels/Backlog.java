package dev.tactus.benchmarks.levels;

import dev.tactus.Budget;
import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;

/** A pass with a budget of 1,000 members, over a crowd that is always due. */
public final class Backlog {
    private final Dispatcher few = crowd(10_000);
    private final Dispatcher many = crowd(1_000_000);

    @Schedule(Crowd.class)
    record Crowd(Population<Walker> walkers) {
        @Phase(Update.class)
        @Budget(members = 1000)
        static void walk(@ForEach Walker walker, float dt) {
            walker.walk(dt);
        }
    }

    private Backlog() {}

    public static Comparison<Backlog> comparison() {
        return Comparison.of("a budget of 1000 members", Tempo.HOT, Backlog::new)
                .with("10000 due", backlog -> backlog.few.frame(1.0 / 60))
                .with("a million due", backlog -> backlog.many.frame(1.0 / 60));
    }

    private static Dispatcher crowd(int size) {
        Population<Walker> walkers = new Population<>();
        walkers.addSpread(Walker.crowd(size), ProcessingLevel.HIGH);
        return new Backlog_CrowdDispatcher(new Crowd(walkers));
    }
}
