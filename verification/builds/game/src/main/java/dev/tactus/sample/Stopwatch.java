package dev.tactus.sample;

import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;

/** A schedule in which no method takes a {@code double}, so that its dispatcher reads time as a {@code float}. */
@Schedule(Stopwatch.class)
final class Stopwatch {
    float seconds;

    @Phase(Update.class)
    void tick(float dt) {
        seconds += dt;
    }
}
