package dev.tactus.examples.inspector;

import dev.tactus.After;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PreSimulation;
import java.util.List;

/** How birds move. Nothing is wrong here. */
final class Flight {
    private static final float SPEED = 40;
    private static final float PANIC_RANGE = 150;

    private Flight() {}

    /** Turns each bird toward the heading of its neighbour. */
    @Phase(PreSimulation.class)
    @After(Neighbours.class)
    @Parallel
    static void steer(@ForEach Bird bird, float dt) {
        bird.heading += 2 * dt * (float) Math.sin(bird.nearestHeading - bird.heading);
    }

    @Phase(Physics.class)
    static void fly(@ForEach Bird bird, float dt) {
        bird.x = (bird.x + SPEED * dt * (float) Math.cos(bird.heading) + Bird.SKY) % Bird.SKY;
        bird.y = (bird.y + SPEED * dt * (float) Math.sin(bird.heading) + Bird.SKY) % Bird.SKY;
    }

    /** The birds near a dive head away from it. */
    @RunOn(Hawk.Dive.class)
    static void scatter(Hawk.Dive dive, List<Bird> birds) {
        for (Bird bird : birds) {
            if (bird.distanceTo(dive.x(), dive.y()) < PANIC_RANGE) {
                bird.heading = (float) Math.atan2(bird.y - dive.y(), bird.x - dive.x());
            }
        }
    }
}
