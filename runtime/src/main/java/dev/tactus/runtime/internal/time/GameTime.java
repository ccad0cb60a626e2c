package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.state.StateReader;
import dev.tactus.runtime.internal.state.StateWriter;

/** The game clock: real time, capped and then scaled. A frame runs under the settings that it began with. */
public final class GameTime extends Clock {
    static final long DEFAULT_CAP = Ticks.PER_SECOND / 4;
    private static final long NO_CAP = Long.MAX_VALUE;

    private final Settings current = new Settings();
    private final Settings next = new Settings();

    GameTime(Clocks clocks) {
        super(clocks);
        onGameClock = true;
    }

    /** Whether pausable phases run in this frame. */
    public boolean isRunning() {
        return !current.paused;
    }

    /** Whether it has room for a frame of this much real time, under the settings that the next one reads. */
    boolean hasRoomFor(long real) {
        return (next.scale <= 1 && elapsed + real >= 0) || next.paused || elapsed + next.convert(real) >= 0;
    }

    void follow(Clock real) {
        current.paused = next.paused;
        current.scale = next.scale;
        current.cap = next.cap;
        if (current.paused) {
            advance(0, 0);
        } else if (current.leavesAlone(real.delta)) {
            advance(real.delta, real.seconds);
        } else {
            advance(current.convert(real.delta));
        }
    }

    long ticksOf(Timeline real) {
        return current.convert(real.deltaTicks());
    }

    /** A span that is neither capped nor scaled keeps every bit. */
    double secondsOf(Timeline real) {
        return current.leavesAlone(real.deltaTicks()) ? real.dt() : Ticks.toSeconds(ticksOf(real));
    }

    /** The most time that a fixed step on this clock catches up in one pass. */
    long longestCatchUp() {
        return current.convert(current.cap == NO_CAP ? DEFAULT_CAP : current.cap);
    }

    public void setPaused(boolean paused) {
        next.paused = paused;
    }

    public boolean willPause() {
        return next.paused;
    }

    public double nextScale() {
        return next.scale;
    }

    public void setScale(double scale) {
        if (!(scale >= 0) || Double.isInfinite(scale)) {
            throw new IllegalArgumentException("The scale is " + scale + ". Give a finite number, 0 or more.");
        }
        requireFit(next.cap == NO_CAP ? DEFAULT_CAP : next.cap, scale);
        next.scale = scale;
    }

    public void setCap(double seconds) {
        long cap = Ticks.of(seconds, "The cap");
        requireFit(cap, next.scale);
        next.cap = cap;
    }

    /** Lets stalls through, as an engine's own loop does. */
    public void removeCap() {
        current.cap = NO_CAP;
        next.cap = NO_CAP;
    }

    private static void requireFit(long cap, double scale) {
        if (!Ticks.fits(cap * scale)) {
            throw new IllegalArgumentException("A cap of " + Ticks.toSeconds(cap) + " s at a scale of " + scale
                    + " would overflow the game clock. Lower one of them.");
        }
    }

    void save(StateWriter out) {
        saveSpan(out);
        current.save(out);
        next.save(out);
    }

    void restore(StateReader in) {
        restoreSpan(in);
        current.restore(in);
        next.restore(in);
    }

    private static final class Settings {
        boolean paused;
        double scale = 1;
        long cap = DEFAULT_CAP;

        boolean leavesAlone(long real) {
            return scale == 1 && real <= cap;
        }

        long convert(long real) {
            long capped = real < cap ? real : cap;
            return scale == 1 ? capped : Math.round(capped * scale);
        }

        void save(StateWriter out) {
            out.writeBoolean(paused);
            out.writeDouble(scale);
            out.writeLong(cap);
        }

        void restore(StateReader in) {
            paused = in.readBoolean();
            scale = in.readDouble();
            cap = in.readLong(0, NO_CAP);
        }
    }
}
