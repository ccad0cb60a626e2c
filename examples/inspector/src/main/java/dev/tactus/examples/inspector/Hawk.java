package dev.tactus.examples.inspector;

import dev.tactus.Every;
import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;
import java.util.Random;

/** Keeps the flock from settling. */
final class Hawk {
    record Dive(float x, float y) {}

    private Hawk() {}

    /** Dives somewhere, by day. */
    @Phase(Update.class)
    @InState(Sky.Day.class)
    @Every(seconds = 0.5)
    static void hunt(Random random, Events<Dive> dives) {
        dives.fire(new Dive(random.nextFloat(Bird.SKY), random.nextFloat(Bird.SKY)));
    }
}
