package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import org.jspecify.annotations.Nullable;

/** Comes due at most once a pass, after a span of time or a number of passes. */
public final class Interval extends Timer {
    private final boolean compiledInPasses;
    private final long compiledPeriod;
    private boolean immediately;
    private long offset;
    private @Nullable Timeline eventClock;

    private boolean coolsDown;
    private boolean inPasses;
    private long period;
    /** Toward the next run. It is negative while an offset is being served. */
    private long progress;

    private long sinceRun;
    private boolean awaitsFirstPass;
    /** Where its clock stood at the last event, if it belongs to a handler. */
    private long lastEvent;

    private Interval(Clocks clocks, boolean inPasses, long period) {
        super(clocks);
        compiledInPasses = inPasses;
        compiledPeriod = period;
        useCompiledPeriod();
    }

    public static Interval seconds(Clocks clocks, double seconds) {
        return new Interval(clocks, false, Ticks.of(seconds, "The interval"));
    }

    public static Interval frames(Clocks clocks, int frames) {
        return new Interval(clocks, true, frames);
    }

    /** Makes its first pass a run. */
    public Interval immediately() {
        immediately = true;
        arm();
        return this;
    }

    /** Puts every run off, in the unit that it was made with. */
    public Interval offset(double amount) {
        offset = inPasses ? (long) amount : Ticks.of(amount, "The offset");
        arm();
        return this;
    }

    /** Makes it a handler's, whose passes may be many frames apart: it counts what has passed on this clock. */
    public Interval countingOn(Timeline clock) {
        eventClock = clock;
        return this;
    }

    /** As {@link #countingOn}, and each run starts a whole interval, unless {@code fire} gives the time. */
    public Interval coolingDownOn(Timeline clock) {
        coolsDown = true;
        return countingOn(clock);
    }

    /** Adds the parent's span, and returns whether a run is due. */
    public boolean pass(Timeline parent) {
        long span = parent.deltaTicks();
        if (eventClock != null) {
            span = inPasses || parent.hasGivenDt() ? span : Math.max(0, eventClock.elapsedTicks() - lastEvent);
            // A pause may take back game time that an event of its frame has counted.
            lastEvent = Math.max(lastEvent, eventClock.elapsedTicks());
        }
        sinceRun = Ticks.add(sinceRun, span);
        progress = Ticks.add(progress, awaitsFirstPass ? period : inPasses ? 1 : span);
        awaitsFirstPass = false;
        if (progress < period) {
            return false;
        }
        progress = coolsDown && !parent.hasGivenDt() ? 0 : progress % period;
        onGameClock = parent.isOnGameClock();
        advance(sinceRun);
        sinceRun = 0;
        return true;
    }

    @Override
    long longestSpan(long frame) {
        return inPasses ? (long) ((double) period * frame) : Ticks.add(period, frame);
    }

    private void arm() {
        awaitsFirstPass = immediately;
        // An offset in passes means nothing once a call has given the period in seconds.
        progress = inPasses == compiledInPasses ? -offset : 0;
    }

    @Override
    public void restart() {
        arm();
        sinceRun = 0;
        lastEvent = eventClock == null ? 0 : eventClock.elapsedTicks();
    }

    @Override
    void usePeriod(double seconds) {
        period = Ticks.ofInterval(seconds);
        if (inPasses) {
            inPasses = false;
            progress = awaitsFirstPass ? 0 : sinceRun;
        }
    }

    @Override
    void useCompiledPeriod() {
        inPasses = compiledInPasses;
        period = compiledPeriod;
    }

    @Override
    public String kind() {
        return compiledInPasses ? "frames" : "seconds";
    }

    @Override
    void saveProgress(StateWriter out) {
        out.writeLong(progress);
        out.writeLong(sinceRun);
        out.writeLong(lastEvent);
        out.writeBoolean(awaitsFirstPass);
    }

    @Override
    void restoreProgress(StateReader in) {
        progress = in.readLong(-Long.MAX_VALUE, Long.MAX_VALUE);
        sinceRun = in.readLong(0, Long.MAX_VALUE);
        lastEvent = in.readLong(0, Long.MAX_VALUE);
        awaitsFirstPass = in.readBoolean();
    }
}
