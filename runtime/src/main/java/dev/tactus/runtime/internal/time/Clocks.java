package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real and game clocks of one dispatcher, which advance together once a frame. */
public final class Clocks {
    /** Finds the fixed steps that {@code alpha} means. Any thread may ask. */
    public interface StepFinder {
        /** The schedule's one fixed step, or null if it has none. */
        @Nullable
        FixedStep onlyStep();

        List<FixedStep> stepsOf(Class<?> target);
    }

    public final Clock real = new Clock(this);
    public final GameTime game = new GameTime(this);

    final StepFinder stepFinder;
    final List<FixedStep> steps = new ArrayList<>();
    private long frame;

    /** How many times the fixed steps that were under way have been told to end their passes. */
    long endings;

    public Clocks(StepFinder stepFinder) {
        this.stepFinder = stepFinder;
    }

    /** How many frames have begun. */
    public long frame() {
        return frame;
    }

    /** Refuses a frame's {@code dt} that either clock could not take. */
    public void check(double dt) {
        long ticks = Ticks.of(dt, "dt");
        if (real.elapsed + ticks < 0 || !game.hasRoomFor(ticks)) {
            throw new IllegalArgumentException("dt is " + dt + ", which would overflow the clock: it holds 1.3e10 s in"
                    + " all. Give the length of one frame, in seconds.");
        }
    }

    /** Begins a frame with a {@code dt} that has been checked. */
    public void advance(double dt) {
        real.advance(Ticks.of(dt, "dt"), dt);
        frame++;
        game.beginFrame();
    }

    /** Makes each fixed step that is under way the last of its pass. */
    public void endFixedSteps() {
        endings++;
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
