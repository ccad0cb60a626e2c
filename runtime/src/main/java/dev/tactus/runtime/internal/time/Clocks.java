package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.plan.LazyPlan;
import dev.tactus.runtime.internal.ticks.Ticks;
import org.jspecify.annotations.Nullable;

/** The real and game clocks of one dispatcher, which advance together once a frame. */
public final class Clocks {
    public final Timeline real = new Timeline(this);
    public final GameTime game = new GameTime(this);
    private final LazyPlan plan;
    private @Nullable Timers timers;
    private long frame;

    /** The longest {@code dt} that both clocks are known to take just as it is. Negative while none is. */
    private double ordinaryUpTo = -1;

    public Clocks(LazyPlan plan) {
        this.plan = plan;
    }

    public Timers timers() {
        // Racing parallel systems can only meet null here in a schedule with no timer, where any instance will do.
        Timers known = timers;
        if (known == null) {
            known = new Timers(plan);
            timers = known;
        }
        return known;
    }

    /** How many frames have begun. */
    public long frame() {
        return frame;
    }

    /** Refuses a frame's {@code dt} that either clock could not take. */
    public void check(double dt) {
        if (!isOrdinary(dt)) {
            checkFully(dt);
        }
    }

    private void checkFully(double dt) {
        long ticks = Ticks.of(dt, "dt");
        if (real.elapsed + ticks < 0 || game.elapsed + game.preview(ticks) < 0) {
            throw new IllegalArgumentException("dt is " + dt + ", which would overflow the clock: it holds 1.3e10 s in"
                    + " all. Give the length of one frame, in seconds.");
        }
    }

    /** Begins a frame, whose {@code dt} has been checked. */
    public void advance(double dt) {
        if (isOrdinary(dt)) {
            // Every system waits for the seconds, so they come by the shortest way: not from the long, and with no
            // division. For every span up to a second, the product gives the same float as the quotient.
            double ticks = Ticks.round(dt);
            float seconds = (float) (ticks * (1.0 / Ticks.PER_SECOND));
            real.advance((long) ticks, seconds);
            game.advance((long) ticks, seconds);
        } else {
            advanceFully(Ticks.of(dt, "dt"));
        }
        frame++;
    }

    private void advanceFully(long ticks) {
        real.advance(ticks);
        game.advanceByReal(ticks);
        boolean halfEmpty = Math.max(real.elapsed, game.elapsed) < Long.MAX_VALUE / 2;
        ordinaryUpTo = halfEmpty ? Math.min(1, game.followsRealUpTo()) : -1;
    }

    /** One frame in 2^32 takes the long way: the others, of a second at most, cannot fill half a clock. */
    private boolean isOrdinary(double dt) {
        return dt > 0 && dt <= ordinaryUpTo && (int) frame != 0;
    }

    /** Has the next frame read the game clock's settings. */
    void settingsChanged() {
        ordinaryUpTo = -1;
    }
}
