package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.internal.ticks.Ticks;

/**
 * The game clock's timeline, and the settings that {@link GameClock} changes. A frame is <i>ordinary</i> if they leave
 * its span as it is. The real clock then follows this one, so the frame touches no other object.
 */
public final class GameTime extends Timeline implements GameClock {
    static final long DEFAULT_CAP = Ticks.PER_SECOND / 4;

    private boolean nextPaused;
    private double nextScale = 1;
    private long nextCap = DEFAULT_CAP;

    private boolean paused;
    private double scale = 1;
    private long cap = DEFAULT_CAP;

    long frames;

    /** The longest span that is known to be ordinary: 0 while none is. */
    private long ordinaryUpTo;

    GameTime(Clocks clocks) {
        super(clocks);
        onGameClock = true;
    }

    /** Whether pausable phases run in this frame. */
    public boolean isRunning() {
        // An ordinary frame has just made the first test, so the JIT drops both.
        return delta > 0 || !paused;
    }

    /** Refuses a frame's {@code dt} that either clock could not take. */
    public void checkFrame(double dt) {
        if (!isOrdinary(Ticks.ofShort(dt))) {
            clocks.check(dt);
        }
    }

    /** Advances both clocks by a {@code dt} that has been checked. */
    public void beginFrame(double dt) {
        long ticks = Ticks.ofShort(dt);
        if (isOrdinary(ticks)) {
            seconds = Ticks.roundShort(dt);
            delta = ticks;
            elapsed += ticks;
        } else {
            boolean followed = clocks.advance(Ticks.of(dt, "dt"));
            ordinaryUpTo = followed && !paused && scale == 1 ? Math.min(cap, Ticks.PER_SECOND) : 0;
        }
        frames++;
    }

    private boolean isOrdinary(long ticks) {
        return ticks > 0 && ticks <= ordinaryUpTo && elapsed < Clocks.FAR_FROM_FULL;
    }

    /** What a frame of this much real time would add, under the settings that the next advance reads. */
    long preview(long real) {
        return nextPaused ? 0 : convert(real, nextCap, nextScale);
    }

    void advanceByReal(long real) {
        paused = nextPaused;
        scale = nextScale;
        cap = nextCap;
        advance(preview(real));
    }

    /** Caps and scales a span by this frame's settings. */
    long convert(long real) {
        return convert(real, cap, scale);
    }

    private static long convert(long real, long cap, double scale) {
        long capped = Math.min(real, cap);
        return scale == 1 ? capped : Math.round(capped * scale);
    }

    @Override
    public void pause() {
        nextPaused = true;
        ordinaryUpTo = 0;
    }

    @Override
    public void resume() {
        nextPaused = false;
    }

    @Override
    public boolean isPaused() {
        return nextPaused;
    }

    @Override
    public void setScale(double scale) {
        if (!(scale >= 0) || Double.isInfinite(scale)) {
            throw new IllegalArgumentException("The scale is " + scale + ". Give a finite number, 0 or more.");
        }
        requireFit(nextCap, scale);
        nextScale = scale;
        ordinaryUpTo = 0;
    }

    @Override
    public double scale() {
        return nextScale;
    }

    @Override
    public void setMaxDelta(double seconds) {
        long ticks = Ticks.of(seconds, "The cap");
        requireFit(ticks, nextScale);
        nextCap = ticks;
        ordinaryUpTo = 0;
    }

    private static void requireFit(long cap, double scale) {
        if (!Ticks.fits(cap * scale)) {
            throw new IllegalArgumentException("A cap of " + Ticks.toSeconds(cap) + " s at a scale of " + scale
                    + " would overflow the game clock. Lower one of them.");
        }
    }
}
