package dev.tactus.benchmarks.levels;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Population;

/** One system over one population. */
@Schedule(Land.class)
record Land(Population<Walker> walkers) {
    @Phase(Update.class)
    static void walk(@ForEach Walker walker, float dt) {
        walker.walk(dt);
    }
}
