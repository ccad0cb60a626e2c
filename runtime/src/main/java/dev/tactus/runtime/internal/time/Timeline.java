package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.internal.platform.Exponential;
import java.util.List;

/** One flow of time, as the systems beneath it see it. */
public abstract class Timeline implements FrameTime {
    final Clocks clocks;

    Timeline(Clocks clocks) {
        this.clocks = clocks;
    }

    /** {@link #dt} in {@link Ticks}. */
    public abstract long deltaTicks();

    /** {@link #elapsed} in {@link Ticks}. */
    public abstract long elapsedTicks();

    /** Whether the game clock's cap and scale have shaped it. */
    abstract boolean isOnGameClock();

    /** Whether its {@code dt} is that of a {@code fire}, and not of the latest frame. */
    boolean hasGivenDt() {
        return false;
    }

    /** The longest that one of its spans is at a steady frame rate, given the longest that a frame is. */
    long longestSpan(long frame) {
        return frame;
    }

    float alphaOf(FixedStep step) {
        return step.unspentShare();
    }

    /** {@link #dt} as most systems take it. */
    public float floatDt() {
        return (float) dt();
    }

    @Override
    public final double elapsed() {
        return Ticks.toSeconds(elapsedTicks());
    }

    @Override
    public long frame() {
        return clocks.frame();
    }

    @Override
    public final float alpha() {
        FixedStep step = clocks.stepFinder.onlyStep();
        return step == null ? 0 : alphaOf(step);
    }

    @Override
    public final float alpha(Class<?> target) {
        List<FixedStep> steps = clocks.stepFinder.stepsOf(target);
        float alpha = steps.isEmpty() ? 0 : alphaOf(steps.get(0));
        for (int i = 1; i < steps.size(); i++) {
            if (alphaOf(steps.get(i)) != alpha) {
                throw new IllegalStateException("The systems of " + target.getName()
                        + " have different fixed steps. Put the one that you blend into a @FixedStep phase.");
            }
        }
        return alpha;
    }

    @Override
    public final float smoothing(double k) {
        return smoothing(k, dt());
    }

    /** {@link FrameTime#smoothing} for any {@code dt}. */
    public static float smoothing(double k, double dt) {
        return (float) (1 - Exponential.of(-k * dt));
    }
}
