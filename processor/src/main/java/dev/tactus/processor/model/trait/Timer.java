package dev.tactus.processor.model.trait;

import dev.tactus.processor.model.Captions;

/** A fixed step or an interval. */
public sealed interface Timer {
    /** The runtime's unit of time. */
    long TICKS_PER_SECOND = 705_600_000L;

    static long ticks(double seconds) {
        return Math.round(seconds * TICKS_PER_SECOND);
    }

    /** This timer at another rate. */
    Timer at(double hz);

    /** As {@link Trait#timingCaptions} has it. */
    String caption();

    /** As {@link Trait#digest} has it. */
    String digest();

    /** A {@code maxSteps} of 0 is the default limit. */
    record FixedStep(double hz, int maxSteps) implements Timer {
        @Override
        public Timer at(double newHz) {
            return new FixedStep(newHz, maxSteps);
        }

        @Override
        public String caption() {
            return Captions.number(hz) + " Hz" + (maxSteps == 0 ? "" : " up to " + Captions.count(maxSteps, "step"));
        }

        @Override
        public String digest() {
            return "step " + ticks(1 / hz) + " " + maxSteps;
        }
    }

    /** {@code length} and {@code offset} are seconds, or whole numbers of frames. */
    record Interval(double length, boolean inFrames, boolean immediately, double offset) implements Timer {
        /** An offset in frames stays the same share of the interval. */
        @Override
        public Timer at(double hz) {
            return new Interval(1 / hz, false, immediately, inFrames ? offset / hz / length : offset);
        }

        @Override
        public String caption() {
            return (immediately ? "at once and every " : "every ")
                    + (inFrames ? Captions.count((int) length, "frame") : Captions.number(length) + " s")
                    + (offset == 0 ? "" : " offset " + Captions.number(offset));
        }

        @Override
        public String digest() {
            long shift = inFrames ? (long) offset : ticks(offset);
            return (inFrames ? "frames " + (long) length : "every " + ticks(length)) + " " + immediately
                    + (shift == 0 ? "" : " offset " + shift);
        }
    }
}
