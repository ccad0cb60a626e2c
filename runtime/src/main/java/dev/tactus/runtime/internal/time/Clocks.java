package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.state.StateReader;
import dev.tactus.runtime.internal.state.StateWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real and game clocks of one dispatcher, which advance together once a frame. */
public final class Clocks {
    /** Finds the fixed steps that {@code alpha} means. Any thread may ask. */
    public interface Targets {
        /** The schedule's one fixed step, or null if it has none. */
        @Nullable
        FixedStep onlyStep();

        List<FixedStep> stepsOf(Class<?> target);
    }

    public final Clock real = new Clock(this);
    public final GameTime game = new GameTime(this);

    final Targets targets;
    final List<FixedStep> steps = new ArrayList<>();
    private long frame;

    public Clocks(Targets targets) {
        this.targets = targets;
    }

    /** How many frames have begun. */
    public long frame() {
        return frame;
    }

    /** Returns a frame's {@code dt} in ticks, unless either clock could not take it. */
    public long check(double dt) {
        long ticks = Ticks.of(dt, "dt");
        if (real.elapsed + ticks < 0 || !game.hasRoomFor(ticks)) {
            throw new IllegalArgumentException("dt is " + dt + ", which would overflow the clock: it holds 1.3e10 s in"
                    + " all. Give the length of one frame, in seconds.");
        }
        return ticks;
    }

    /** Begins a frame with a {@code dt} that has been checked. */
    public void advance(long ticks, double dt) {
        real.advance(ticks, dt);
        game.follow(real);
        frame++;
    }

    public void save(StateWriter out) {
        out.writeLong(frame);
        real.saveSpan(out);
        game.save(out);
    }

    public void restore(StateReader in) {
        frame = in.readLong(0, Long.MAX_VALUE / 2);
        real.restoreSpan(in);
        game.restore(in);
    }
}
