package dev.tactus.examples.inspector;

import dev.tactus.ForEach;
import dev.tactus.Phase;
import dev.tactus.phases.PreSimulation;
import java.util.List;

/** The slow system. */
final class Neighbours {
    private Neighbours() {}

    /** Finds each bird's nearest neighbour by asking every other bird, where a grid would ask a few. */
    @Phase(PreSimulation.class)
    static void find(@ForEach Bird bird, List<Bird> birds) {
        float least = Float.MAX_VALUE;
        for (int i = 0; i < birds.size(); i++) {
            Bird other = birds.get(i);
            float distance = bird.distanceTo(other.x, other.y);
            if (distance > 0 && distance < least) {
                least = distance;
                bird.nearestHeading = other.heading;
            }
        }
    }
}
