package dev.tactus.benchmarks.levels;

import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A 60 Hz frame of 1,000 members at {@code HIGH}, 9,000 at {@code MEDIUM} and 990,000 at {@code LOW}. Their first turns
 * are random, which scatters a frame's members over memory.
 */
public final class LargeWorld {
    private static final float DT = 1f / 60;

    final List<Walker> walkers = new ArrayList<>();
    private final float[] timers = new float[1_000_000];
    private final Population<Walker> population = new Population<>();
    private final LandDispatcher dispatcher = new LandDispatcher(new Land(population));
    private final Random random = new Random(1);

    private LargeWorld() {
        add(1000, ProcessingLevel.HIGH);
        add(9000, ProcessingLevel.MEDIUM);
        add(990_000, ProcessingLevel.LOW);
    }

    public static Comparison<LargeWorld> comparison() {
        return Comparison.of("a world of a million", Tempo.HOT, LargeWorld::new)
                .with("Tactus", world -> world.dispatcher.frame(1.0 / 60))
                .with("timers in one array", LargeWorld::timerArray)
                .with("a timer on each", LargeWorld::timerOnEach);
    }

    private void add(int count, ProcessingLevel level) {
        for (Walker walker : Walker.crowd(count)) {
            walker.interval = Math.max(DT, (float) level.seconds());
            walker.untilDue = walker.interval * random.nextFloat();
            timers[walkers.size()] = walker.untilDue;
            walkers.add(walker);
            population.add(walker, level, walker.untilDue);
        }
    }

    /** The usual way: each member counts its own timer down. */
    private void timerOnEach() {
        for (int i = 0; i < walkers.size(); i++) {
            Walker walker = walkers.get(i);
            walker.untilDue -= DT;
            if (walker.untilDue <= 0) {
                walker.untilDue += walker.interval;
                walker.walk(walker.interval);
            }
        }
    }

    /** A tuned scan, which touches only the members that are due. */
    private void timerArray() {
        for (int i = 0; i < timers.length; i++) {
            timers[i] -= DT;
            if (timers[i] <= 0) {
                Walker walker = walkers.get(i);
                timers[i] += walker.interval;
                walker.walk(walker.interval);
            }
        }
    }
}
