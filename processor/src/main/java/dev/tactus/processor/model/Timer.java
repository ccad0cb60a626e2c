package dev.tactus.processor.model;

/** A fixed step or an interval. */
public sealed interface Timer {
    /** The runtime's unit of time. */
    long TICKS_PER_SECOND = 705_600_000L;

    /** This timer at another rate. */
    Timer at(double hz);

    /** A {@code maxSteps} of 0 is the default limit. */
    record FixedStep(double hz, int maxSteps) implements Timer {
        @Override
        public Timer at(double newHz) {
            return new FixedStep(newHz, maxSteps);
        }
    }

    record Seconds(double seconds, boolean immediately) implements Timer {
        @Override
        public Timer at(double hz) {
            return new Seconds(1 / hz, immediately);
        }
    }

    record Frames(int frames, boolean immediately) implements Timer {
        @Override
        public Timer at(double hz) {
            return new Seconds(1 / hz, immediately);
        }
    }
}
