package dev.tactus.processor.model.trait;

/** A fixed step or an interval. */
public sealed interface Timer {
    /** The runtime's unit of time. */
    long TICKS_PER_SECOND = 705_600_000L;

    static long ticks(double seconds) {
        return Math.round(seconds * TICKS_PER_SECOND);
    }

    /** This timer at another rate. */
    Timer at(double hz);

    /** A {@code maxSteps} of 0 is the default limit. */
    record FixedStep(double hz, int maxSteps) implements Timer {
        @Override
        public Timer at(double newHz) {
            return new FixedStep(newHz, maxSteps);
        }
    }

    record Seconds(double seconds, boolean immediately, double offset) implements Timer {
        @Override
        public Timer at(double hz) {
            return new Seconds(1 / hz, immediately, offset);
        }
    }

    record Frames(int frames, boolean immediately, int offset) implements Timer {
        /** The offset stays the same share of the interval. */
        @Override
        public Timer at(double hz) {
            return new Seconds(1 / hz, immediately, offset / hz / frames);
        }
    }
}
