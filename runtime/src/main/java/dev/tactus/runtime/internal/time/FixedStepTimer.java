package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.ticks.Ticks;

/** Builds up time and spends it in whole steps: {@code for (step.pass(parent); step.next(); )}. */
public final class FixedStepTimer extends Timer {
    /** Keeps a product such as 10 * 0.3, which is a hair over a whole number, from rounding up to the next. */
    private static final double SLACK = 1e-9;

    private final int maxSteps;
    private double hz;
    private long nextStep;
    private long step;
    private long unspent;
    private long dropped;
    private long window = -1;
    private long limit;

    /** A {@code maxSteps} of 0 follows the rate and the clock. */
    public FixedStepTimer(Clocks clocks, double hz, int maxSteps) {
        super(clocks);
        this.maxSteps = maxSteps;
        this.hz = hz;
        this.step = Ticks.of(1 / hz, "The step");
        this.nextStep = step;
    }

    /** Adds the parent's span, and drops the steps that are over the limit. */
    public void pass(Timeline parent) {
        step = nextStep;
        onGameClock = parent.onGameClock;
        unspent = Ticks.add(unspent, parent.deltaTicks());
        // The limit is 1 at least, so nothing is over it before a second step has built up.
        if (unspent - step >= step) {
            dropOver(limit());
        }
    }

    private void dropOver(long most) {
        // The product is only a filter, which spares the usual pass a division.
        if (unspent >= (double) most * step) {
            long over = Math.max(0, unspent / step - most);
            dropped += over;
            unspent -= over * step;
        }
    }

    /** Spends one step if there is one. It is spent before it runs, so after a throw the others still wait. */
    public boolean next() {
        if (!isDue()) {
            return false;
        }
        unspent -= step;
        advance(step);
        return true;
    }

    /** Whether a whole step has built up. */
    public boolean isDue() {
        return unspent >= step;
    }

    private long limit() {
        if (maxSteps > 0) {
            return maxSteps;
        }
        long longestFrame = onGameClock ? clocks.game.convert(Long.MAX_VALUE) : GameTime.DEFAULT_CAP;
        if (longestFrame != window) {
            window = longestFrame;
            limit = Math.max(1, (long) Math.ceil(hz * Ticks.toSeconds(window) - SLACK));
        }
        return limit;
    }

    @Override
    void setPeriod(double seconds) {
        nextStep = Ticks.ofInterval(seconds);
        hz = 1 / seconds;
        window = -1;
    }

    float unspentShare() {
        return (float) ((double) (unspent < step ? unspent : unspent % step) / step);
    }

    long dropped() {
        return dropped;
    }
}
