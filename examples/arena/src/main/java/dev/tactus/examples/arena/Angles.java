package dev.tactus.examples.arena;

/** Arithmetic on angles in radians. */
final class Angles {
    private static final float TURN = (float) (2 * Math.PI);

    private Angles() {}

    /** The shortest turn from one angle to another. */
    static float between(float from, float to) {
        float difference = to - from;
        return difference - TURN * Math.round(difference / TURN);
    }

    /** The angle, held within that much to either side of 0. */
    static float limit(float angle, float most) {
        return Math.max(-most, Math.min(most, angle));
    }

    static float sin(float angle) {
        return (float) Math.sin(angle);
    }

    static float cos(float angle) {
        return (float) Math.cos(angle);
    }
}
