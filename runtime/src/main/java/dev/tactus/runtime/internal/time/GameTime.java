package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import org.jspecify.annotations.Nullable;

/**
 * The game clock: real time, capped and then scaled. A change of its settings holds at once, until the frame has begun
 * to spend game time. From then on it waits for the frame's end, so that what has begun always finishes.
 */
public final class GameTime extends Clock {
    private static final long DEFAULT_CAP = Ticks.PER_SECOND / 4;
    private static final long NO_CAP = Long.MAX_VALUE;

    /** Stands for the cap until the game sets one. */
    private static final long UNSET = -1;

    // How far the frame has come. Saves hold these numbers.
    private static final int BETWEEN_FRAMES = 0;
    private static final int SETTINGS_OPEN = 1;
    private static final int SETTINGS_FIXED = 2;
    private static final int AWAITING_DT = 3;

    private final Settings current = new Settings();
    private final Settings next = new Settings();
    private int stage = BETWEEN_FRAMES;
    private @Nullable Runnable whenMoved;

    /** Longer than {@link #DEFAULT_CAP} once a slower {@code GameLoop} has run the game. */
    long defaultCap = DEFAULT_CAP;

    /** How many times a pause has been asked for. */
    long pauses;

    GameTime(Clocks clocks) {
        super(clocks);
        onGameClock = true;
    }

    /** Whether pausable handlers run now. */
    public boolean isRunning() {
        return !current.paused;
    }

    /** Fixes the settings for the rest of the frame, and returns whether its pausable phases run. */
    public boolean runsThisFrame() {
        if (stage == SETTINGS_OPEN) {
            stage = SETTINGS_FIXED;
        }
        return !current.paused;
    }

    /** Start-up, posted events and changes of state come next, and then the frame's {@code dt}. */
    public void awaitDt() {
        current.copy(next);
        stage = AWAITING_DT;
    }

    public void endFrame() {
        current.copy(next);
        stage = BETWEEN_FRAMES;
    }

    /** The number of the frame whose game time may still move, or 0. A wait that begins now starts from its end. */
    public long unsettledFrame() {
        return stage == AWAITING_DT ? clocks.frame() + 1 : stage == SETTINGS_OPEN ? clocks.frame() : 0;
    }

    /** Names what runs each time that a frame's game time has been worked out. */
    public void whenMoved(Runnable listener) {
        whenMoved = listener;
    }

    /** Whether it has room for a frame of this much real time, under the settings that the next one reads. */
    boolean hasRoomFor(long real) {
        return (next.scale <= 1 && elapsed + real >= 0) || next.paused || elapsed + next.convert(real) >= 0;
    }

    /** Makes the default cap at least as long as the tick of a {@code GameLoop}. */
    public void fitTick(double seconds) {
        defaultCap = Math.max(DEFAULT_CAP, Ticks.of(seconds, "dt"));
    }

    void beginFrame() {
        stage = SETTINGS_OPEN;
        followRealTime();
    }

    private void followRealTime() {
        Clock real = clocks.real;
        if (current.paused) {
            advance(0, 0);
        } else if (current.leavesAlone(real.delta)) {
            advance(real.delta, real.seconds);
        } else {
            advance(current.convert(real.delta));
        }
        if (whenMoved != null) {
            whenMoved.run();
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
        return current.convert(current.finiteCap());
    }

    public void setPaused(boolean paused) {
        next.paused = paused;
        pauses += paused ? 1 : 0;
        applySettings();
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
        requireFit(next.finiteCap(), scale);
        next.scale = scale;
        applySettings();
    }

    public void setCap(double seconds) {
        long cap = Ticks.of(seconds, "The cap");
        requireFit(cap, next.scale);
        next.cap = cap;
        applySettings();
    }

    /** Lets stalls through, as an engine's own loop does. */
    public void removeCap() {
        next.cap = NO_CAP;
        applySettings();
    }

    private void applySettings() {
        if (stage != SETTINGS_FIXED) {
            current.copy(next);
        }
        if (stage == SETTINGS_OPEN) {
            elapsed -= delta;
            followRealTime();
        }
    }

    private static void requireFit(long cap, double scale) {
        if (!Ticks.fits(cap * scale)) {
            throw new IllegalArgumentException("A cap of " + Ticks.toSeconds(cap) + " s at a scale of " + scale
                    + " would overflow the game clock. Lower one of them.");
        }
    }

    /** The stage and the default cap, which format 1 lacks, are left out where they are as usual. */
    void save(StateWriter out) {
        saveSpan(out);
        current.save(out);
        next.save(out);
        if (stage != BETWEEN_FRAMES || defaultCap != DEFAULT_CAP) {
            out.writeLong(stage);
        }
        if (defaultCap != DEFAULT_CAP) {
            out.writeLong(defaultCap);
        }
    }

    void restore(StateReader in) {
        restoreSpan(in);
        current.restore(in);
        next.restore(in);
        stage = in.hasMore() ? (int) in.readLong(BETWEEN_FRAMES, SETTINGS_FIXED) : BETWEEN_FRAMES;
        defaultCap = in.hasMore() ? in.readLong(DEFAULT_CAP, NO_CAP) : DEFAULT_CAP;
        if (stage == SETTINGS_OPEN && delta > elapsed) {
            throw in.refuse("a frame that is longer than the game");
        }
    }

    /** Format 1 wrote the default cap as its length. So in a save, that length and {@link #UNSET} trade places. */
    private static long swapDefault(long cap) {
        return cap == UNSET ? DEFAULT_CAP : cap == DEFAULT_CAP ? UNSET : cap;
    }

    private final class Settings {
        boolean paused;
        double scale = 1;
        long cap = UNSET;

        void copy(Settings other) {
            paused = other.paused;
            scale = other.scale;
            cap = other.cap;
        }

        long finiteCap() {
            return cap == UNSET || cap == NO_CAP ? defaultCap : cap;
        }

        long capped(long real) {
            return Math.min(real, cap == UNSET ? defaultCap : cap);
        }

        boolean leavesAlone(long real) {
            return scale == 1 && real == capped(real);
        }

        long convert(long real) {
            return scale == 1 ? capped(real) : Math.round(capped(real) * scale);
        }

        void save(StateWriter out) {
            out.writeBoolean(paused);
            out.writeDouble(scale);
            out.writeLong(swapDefault(cap));
        }

        void restore(StateReader in) {
            paused = in.readBoolean();
            scale = in.readDouble();
            cap = swapDefault(in.readLong(UNSET, NO_CAP));
        }
    }
}
