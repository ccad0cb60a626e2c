package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.internal.ticks.Ticks;

/** The game clock's timeline, and the settings that {@link GameClock} changes. */
public final class GameTime extends Timeline implements GameClock {
    static final long DEFAULT_CAP = Ticks.PER_SECOND / 4;

    private boolean nextPaused;
    private double nextScale = 1;
    private long nextCap = DEFAULT_CAP;

    private boolean paused;
    private double scale = 1;
    private long cap = DEFAULT_CAP;

    GameTime(Clocks clocks) {
        super(clocks);
        onGameClock = true;
    }

    /** Whether pausable phases run in this frame. */
    public boolean isRunning() {
        return !paused;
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

    /** The most real seconds that this frame's settings leave as they are, or -1 if they change any span. */
    double followsRealUpTo() {
        return paused || scale != 1 ? -1 : Ticks.toSeconds(cap);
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
        clocks.settingsChanged();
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
        clocks.settingsChanged();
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
        clocks.settingsChanged();
    }

    private static void requireFit(long cap, double scale) {
        if (!Ticks.fits(cap * scale)) {
            throw new IllegalArgumentException("A cap of " + Ticks.toSeconds(cap) + " s at a scale of " + scale
                    + " would overflow the game clock. Lower one of them.");
        }
    }
}
