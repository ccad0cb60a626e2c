package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;

/** Builds up time and spends it in whole steps: {@code for (step.pass(parent); step.next(); )}. */
public final class FixedStep extends Timer {
    /** Keeps a product such as 10 * 0.3, which is a hair over a whole number, from rounding up to the next. */
    private static final double SLACK = 1e-9;

    /** Its place among the steps of its dispatcher. */
    final int index;

    private final double compiledHz;
    private long maxSteps;
    private double hz;
    private long nextStep;
    private long step;
    private long unspent;
    private long dropped;

    // How things stood when the latest step began.
    private long endingsSeen;
    private boolean wasOn;

    public FixedStep(Clocks clocks, double hz) {
        super(clocks);
        index = clocks.steps.size();
        clocks.steps.add(this);
        compiledHz = hz;
        useCompiledPeriod();
    }

    /** Sets the most steps in a pass, which otherwise follows the rate and the clock. */
    public FixedStep upTo(int steps) {
        maxSteps = steps;
        return this;
    }

    /** Adds the parent's span, and drops the steps that are over the limit. Returns whether a step is due. */
    public boolean pass(Timeline parent) {
        step = nextStep;
        onGameClock = parent.isOnGameClock();
        endingsSeen = endings();
        wasOn = false;
        unspent = Ticks.add(unspent, parent.deltaTicks());
        // The limit is 1 at least, so nothing is over it before a second step has built up.
        if (unspent - step >= step) {
            long over = Math.max(0, unspent / step - limit(parent));
            dropped = Ticks.add(dropped, over);
            unspent -= over * step;
        }
        return isDue();
    }

    private long limit(Timeline parent) {
        if (maxSteps > 0) {
            return maxSteps;
        }
        long frame = onGameClock ? clocks.game.longestCatchUp() : clocks.game.defaultCap;
        return Math.max(1, (long) Math.ceil(hz * Ticks.toSeconds(parent.longestSpan(frame)) - SLACK));
    }

    @Override
    long longestSpan(long frame) {
        return Math.max(frame, step);
    }

    private long endings() {
        return clocks.endings + (onGameClock ? clocks.game.pauses : 0);
    }

    /** As {@link #next(boolean)}, where no toggle applies. */
    public boolean next() {
        return next(true);
    }

    /**
     * Spends one step if there is one. It is spent before it runs, so after a throw the others still wait. They wait
     * too if the last step asked for another state, paused this clock or switched a toggle off, so that the frame rate
     * does not decide how many follow it.
     */
    public boolean next(boolean togglesOn) {
        if (endings() != endingsSeen || (wasOn && !togglesOn)) {
            clocks.endFixedSteps();
            return false;
        }
        wasOn = togglesOn;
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

    public long dropped() {
        return dropped;
    }

    public double hz() {
        return hz;
    }

    public float unspentShare() {
        return (float) Math.min(1, (double) unspent / step);
    }

    @Override
    public void restart() {
        unspent = 0;
    }

    @Override
    void usePeriod(double period) {
        nextStep = Ticks.ofInterval(period);
        hz = 1 / period;
    }

    @Override
    void useCompiledPeriod() {
        hz = compiledHz;
        step = Ticks.of(1 / hz, "The step");
        nextStep = step;
    }

    @Override
    public String kind() {
        return "step";
    }

    @Override
    void saveProgress(StateWriter out) {
        out.writeLong(unspent);
        out.writeLong(dropped);
        if (!isAsCompiled()) {
            out.writeLong(step);
        }
    }

    @Override
    void restoreProgress(StateReader in) {
        unspent = in.readLong(0, Long.MAX_VALUE);
        dropped = in.readLong(0, Long.MAX_VALUE);
        if (!isAsCompiled()) {
            step = in.readLong(1, Long.MAX_VALUE);
        }
    }

    @Override
    public void reset(SavedTypes types) {
        super.reset(types);
        dropped = 0;
    }
}
