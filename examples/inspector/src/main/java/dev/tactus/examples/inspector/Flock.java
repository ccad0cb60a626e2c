package dev.tactus.examples.inspector;

import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.phases.Physics;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The schedule, and the resources that its systems take. */
@Schedule(
        value = {Sky.class, Neighbours.class, Flight.class, Hawk.class, Census.class, Labels.class},
        rates = @Rate(of = Physics.class, hz = 120),
        instrument = true)
record Flock(List<Bird> birds, Random random, Workers workers) {
    Flock(int size, Workers workers) {
        this(size, new Random(1), workers);
    }

    private Flock(int size, Random random, Workers workers) {
        this(Stream.generate(() -> new Bird(random)).limit(size).toList(), random, workers);
    }
}
