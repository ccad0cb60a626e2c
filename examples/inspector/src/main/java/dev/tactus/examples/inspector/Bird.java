package dev.tactus.examples.inspector;

import java.util.Random;

/** One of the flock, in a square sky whose edges wrap around. */
final class Bird {
    static final float SKY = 1_000;

    float x;
    float y;

    /** In radians. */
    float heading;

    /** The heading of the bird that is closest. */
    float nearestHeading;

    String label = "";

    Bird(Random random) {
        x = random.nextFloat(SKY);
        y = random.nextFloat(SKY);
        heading = random.nextFloat((float) (2 * Math.PI));
    }

    float distanceTo(float otherX, float otherY) {
        return (float) Math.sqrt((x - otherX) * (x - otherX) + (y - otherY) * (y - otherY));
    }
}
