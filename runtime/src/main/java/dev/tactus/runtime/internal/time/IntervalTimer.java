package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.ticks.Ticks;

/** Comes due at most once a pass, after a span of time or a number of passes. */
public final class IntervalTimer extends Timer {
    private boolean countsPasses;
    private long period;
    private long progress;
    private long sinceRun;
    private boolean dueAtOnce;

    private IntervalTimer(Clocks clocks, boolean countsPasses, long period, boolean immediately) {
        super(clocks);
        this.countsPasses = countsPasses;
        this.period = period;
        this.dueAtOnce = immediately;
    }

    public static IntervalTimer seconds(Clocks clocks, double seconds, boolean immediately) {
        return new IntervalTimer(clocks, false, Ticks.of(seconds, "The interval"), immediately);
    }

    public static IntervalTimer frames(Clocks clocks, int frames, boolean immediately) {
        return new IntervalTimer(clocks, true, frames, immediately);
    }

    /** Adds the parent's span, and returns whether a run is due. */
    public boolean pass(Timeline parent) {
        sinceRun = Ticks.add(sinceRun, parent.deltaTicks());
        if (dueAtOnce) {
            dueAtOnce = false;
        } else {
            progress = Ticks.add(progress, countsPasses ? 1 : parent.deltaTicks());
            if (progress < period) {
                return false;
            }
            progress %= period;
        }
        onGameClock = parent.onGameClock;
        advance(sinceRun);
        sinceRun = 0;
        return true;
    }

    @Override
    void setPeriod(double seconds) {
        period = Ticks.ofInterval(seconds);
        if (countsPasses) {
            countsPasses = false;
            progress = sinceRun;
        }
    }
}
