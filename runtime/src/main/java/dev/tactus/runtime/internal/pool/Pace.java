package dev.tactus.runtime.internal.pool;

import java.util.Arrays;

/**
 * Learns whether one section is quicker with help or alone. That depends on its work, on whether the workers are
 * parked when it starts, and on whether they have cores, so it times both ways and keeps to the better for a while.
 * A section that is new, or has lately been long, always gets help.
 */
final class Pace {
    /** Help is always worth a wake-up beyond this, which also bounds what a trial alone can cost a frame. */
    static final long LONG_NANOS = 500_000;

    /** Below this, moving the data to another core costs more than the work. */
    static final long SHORT_NANOS = 4_000;

    private static final long PIECE_NANOS = 2_000;
    private static final int MAX_PIECES_A_THREAD = 128;
    private static final int MAX_PIECES = 1024;
    /** So many surprising runs in a row mean that the choice is out of date. */
    private static final int SURPRISES = 3;

    private static final int MIN_REST = 16;
    private static final int MAX_REST = 1024;

    /** Help must win by this much, since what follows the section pays to fetch the results from other cores. */
    private static final double MARGIN = 0.85;

    private enum Stage {
        RESTING,
        MEASURING,
        TRYING
    }

    private final double[] samples = new double[7];
    private int sampled;
    private Stage stage = Stage.MEASURING;
    private boolean helped = true;
    private int rest = MIN_REST;
    private int restLeft;
    private int surprises;

    /** The time for each unit, in the way that was chosen. Until it is known, any run counts as long. */
    private double unitNanos = LONG_NANOS;

    /** The time for each unit when the section last ran alone to be measured. */
    private double aloneNanos;

    private long units;
    private long unitsAtChoice;

    /** Plans a run over that many elements and plain systems, and says whether it should ask for help. */
    boolean plan(long units) {
        this.units = units;
        if (!helped && units * unitNanos >= LONG_NANOS) {
            restWithHelp();
        } else if (stage == Stage.RESTING
                && (--restLeft < 0 || (rest > MIN_REST && (units > 2 * unitsAtChoice || 2 * units < unitsAtChoice)))) {
            stage = Stage.MEASURING;
        }
        return helped;
    }

    /** Into how many pieces to cut each range of the planned run. */
    int pieces(int threads) {
        if (!helped) {
            // Enough for late help to be of use, should the run turn out long.
            return Math.min(threads, 4);
        }
        int each = (int) Math.max(2, Math.min(MAX_PIECES_A_THREAD, units * unitNanos / PIECE_NANOS));
        return Math.min(threads * each, MAX_PIECES);
    }

    /** Whether to time the planned run. Reading the clock would show in a very short one, so few of those are. */
    boolean wantsTime() {
        return helped || stage != Stage.RESTING || (restLeft & 15) == 0 || units * unitNanos > SHORT_NANOS;
    }

    /** Takes the time of the planned run. */
    void record(long nanos) {
        if (nanos >= LONG_NANOS) {
            unitNanos = (double) nanos / units;
            restWithHelp();
        } else if (stage == Stage.RESTING) {
            noteSurprise((double) nanos / units);
        } else {
            samples[sampled++] = (double) nanos / units;
            if (sampled == samples.length) {
                sampled = 0;
                Arrays.sort(samples);
                conclude(samples[samples.length / 2]);
            }
        }
    }

    /**
     * A game that leaves a loading screen for a paced frame has cold caches and parked workers from then on. So a run
     * surprises if it takes twice or half the expected time, or longer with help than it did alone.
     */
    private void noteSurprise(double measured) {
        boolean surprising = measured > 2 * unitNanos || 2 * measured < unitNanos || (helped && measured > aloneNanos);
        surprises = rest > MIN_REST && surprising ? surprises + 1 : 0;
        if (surprises == SURPRISES) {
            surprises = 0;
            rest = MIN_REST;
            stage = Stage.MEASURING;
        }
    }

    private void conclude(double median) {
        if (!helped) {
            aloneNanos = median;
        }
        if (stage == Stage.TRYING) {
            boolean trialWon = helped ? median < MARGIN * unitNanos : MARGIN * median <= unitNanos;
            if (trialWon) {
                unitNanos = median;
                rest = MIN_REST;
            } else {
                helped = !helped;
            }
            restLonger();
            return;
        }
        unitNanos = median;
        if (!helped && units * median < SHORT_NANOS) {
            restLonger();
        } else {
            helped = !helped;
            stage = Stage.TRYING;
        }
    }

    private void restLonger() {
        rest = Math.min(4 * rest, MAX_REST);
        restLeft = rest;
        unitsAtChoice = units;
        stage = Stage.RESTING;
    }

    private void restWithHelp() {
        helped = true;
        sampled = 0;
        rest = MIN_REST;
        restLeft = rest;
        stage = Stage.RESTING;
    }
}
