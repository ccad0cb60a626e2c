package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.plan.LazyPlan;
import dev.tactus.runtime.internal.ticks.Ticks;
import org.jspecify.annotations.Nullable;

/** The real and game clocks of one dispatcher, which advance together once a frame. */
public final class Clocks {
    /** The real clock follows only from below this, and the game's leads only up to it, so neither can overflow. */
    static final long FAR_FROM_FULL = Long.MAX_VALUE / 4;

    public final RealTime real = new RealTime(this);
    public final GameTime game = new GameTime(this);
    private final LazyPlan plan;
    private @Nullable Timers timers;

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
        return game.frames;
    }

    /** Refuses a frame's {@code dt} that either clock could not take. */
    void check(double dt) {
        long ticks = Ticks.of(dt, "dt");
        if (real.elapsedTicks() + ticks < 0 || game.elapsed + game.preview(ticks) < 0) {
            throw new IllegalArgumentException("dt is " + dt + ", which would overflow the clock: it holds 1.3e10 s in"
                    + " all. Give the length of one frame, in seconds.");
        }
    }

    /** Advances each clock by its own rules, and returns whether the real one now follows the game's. */
    boolean advance(long ticks) {
        real.advanceAlone(ticks);
        game.advanceByReal(ticks);
        boolean alike = game.delta == ticks && real.elapsed < FAR_FROM_FULL;
        if (alike) {
            real.follow(game);
        }
        return alike;
    }
}
