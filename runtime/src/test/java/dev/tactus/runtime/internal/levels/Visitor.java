package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.plan.EmptyPlan;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.Timeline;
import java.util.StringJoiner;
import java.util.function.ObjDoubleConsumer;

/** One serial {@code @ForEach} system with a clock of its own, looping as generated code does. */
final class Visitor<T> {
    final PopulationLoop<T> loop = new PopulationLoop<>("Test.visit");
    private final Clocks clocks = new Clocks(new EmptyPlan());

    Timeline advance(double dt) {
        clocks.game.beginFrame(dt);
        return clocks.real;
    }

    void pass(Population<T> population, double dt, ObjDoubleConsumer<T> system) {
        int size = loop.begin(population, advance(dt));
        int reached = 0;
        try {
            while (reached < size) {
                int i = reached++;
                T member = loop.member(i);
                if (member != null) {
                    system.accept(member, loop.dt(i));
                }
            }
        } finally {
            loop.end(reached);
        }
    }

    /** Makes a pass, and returns a text like {@code "a 0.5, b 18.0"}. */
    String pass(Population<T> population, double dt) {
        StringJoiner seen = new StringJoiner(", ");
        pass(population, dt, (member, owed) -> seen.add(member + " " + owed));
        return seen.toString();
    }
}
