package dev.tactus.benchmarks.levels;

import dev.tactus.benchmarks.suite.Baseline;
import dev.tactus.benchmarks.suite.Work;
import dev.tactus.runtime.Population;
import dev.tactus.runtime.ProcessingLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A 60 Hz frame of 1,000 members at {@code HIGH}, 9,000 at {@code MEDIUM} and 990,000 at {@code LOW}. */
@Work("a world of a million, {spread}")
public class WorldBenchmark {
    static final float DT = 1f / 60;

    /** The members, each with a timer. */
    @State(Scope.Thread)
    public static class Timed {
        /** How turns are spread: by {@code addSpread}, or at random, which scatters a frame's members over memory. */
        @Param({"even", "random"})
        public String spread = "even";

        final List<Walker> walkers = new ArrayList<>();
        float[] timers = {};
        private final Random random = new Random(1);

        @Setup
        public void populate() {
            add(Walker.crowd(1000), ProcessingLevel.HIGH);
            add(Walker.crowd(9000), ProcessingLevel.MEDIUM);
            add(Walker.crowd(990_000), ProcessingLevel.LOW);
            timers = new float[walkers.size()];
            for (int i = 0; i < timers.length; i++) {
                timers[i] = walkers.get(i).untilDue;
            }
            System.gc();
        }

        void add(List<Walker> crowd, ProcessingLevel level) {
            for (int i = 0; i < crowd.size(); i++) {
                Walker walker = crowd.get(i);
                walker.interval = Math.max(DT, (float) level.seconds());
                walker.untilDue = walker.interval * (isEven() ? (i + 1f) / crowd.size() : random.nextFloat());
            }
            walkers.addAll(crowd);
        }

        boolean isEven() {
            return spread.equals("even");
        }
    }

    /** The same members, due at the same times, in a population. */
    @State(Scope.Thread)
    public static class Populated extends Timed {
        private final Population<Walker> population = new Population<>();
        private final LandDispatcher dispatcher = new LandDispatcher(new Land(population));

        @Override
        void add(List<Walker> crowd, ProcessingLevel level) {
            super.add(crowd, level);
            if (isEven()) {
                population.addSpread(crowd, level);
            } else {
                crowd.forEach(walker -> population.add(walker, level, walker.untilDue));
            }
        }
    }

    @Benchmark
    @Baseline
    public void tactus(Populated world) {
        world.dispatcher.frame(1.0 / 60);
    }

    /** The usual way: each member counts its own timer down. */
    @Benchmark
    public void timerOnEach(Timed world) {
        List<Walker> walkers = world.walkers;
        for (int i = 0; i < walkers.size(); i++) {
            Walker walker = walkers.get(i);
            walker.untilDue -= DT;
            if (walker.untilDue <= 0) {
                walker.untilDue += walker.interval;
                walker.walk(walker.interval);
            }
        }
    }

    /** A tuned scan: the timers lie in one array, and only a member that is due is touched. */
    @Benchmark
    public void timerArray(Timed world) {
        float[] untilDue = world.timers;
        for (int i = 0; i < untilDue.length; i++) {
            untilDue[i] -= DT;
            if (untilDue[i] <= 0) {
                Walker walker = world.walkers.get(i);
                untilDue[i] += walker.interval;
                walker.walk(walker.interval);
            }
        }
    }
}
