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

    /** Converts a frame's {@code dt}, refusing one that either clock could not take. */
    public long check(double dt) {
        long ticks = Ticks.of(dt, "dt");
        if (real.elapsed + ticks < 0 || game.elapsed + game.preview(ticks) < 0) {
            throw new IllegalArgumentException("dt is " + dt + ", which would overflow the clock: it holds 1.3e10 s in"
                    + " all. Give the length of one frame, in seconds.");
        }
        return ticks;
    }

    public void advance(long ticks) {
        frame++;
        real.advance(ticks);
        game.advanceByReal(ticks);
    }
}
