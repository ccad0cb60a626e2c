package dev.tactus.runtime.internal.time;

import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.internal.ticks.Ticks;

/** One flow of time, as the systems beneath it see it. Each clock, fixed step and interval is one. */
public class Timeline implements FrameTime {
    final Clocks clocks;
    boolean onGameClock;

    // RealTime may leave these stale, so read a timeline of unknown kind through its methods.
    long delta;
    long elapsed;
    float seconds;

    protected Timeline(Clocks clocks) {
        this.clocks = clocks;
    }

    /** {@link #dt} in {@link Ticks}. */
    public long deltaTicks() {
        return delta;
    }

    /** {@link #elapsed} in {@link Ticks}. */
    public long elapsedTicks() {
        return elapsed;
    }

    /** Makes this a view of a span that ends at {@code end}. */
    protected final void show(long ticks, long end) {
        if (ticks != delta) {
            delta = ticks;
            seconds = (float) Ticks.toSeconds(ticks);
        }
        elapsed = end;
    }

    final void advance(long ticks) {
        show(ticks, Ticks.add(elapsed, ticks));
    }

    /** {@link #dt} as most systems take it. */
    public float floatDt() {
        return seconds;
    }

    @Override
    public final double dt() {
        return Ticks.toSeconds(deltaTicks());
    }

    @Override
    public final double elapsed() {
        return Ticks.toSeconds(elapsedTicks());
    }

    @Override
    public final long frame() {
        return clocks.frame();
    }

    @Override
    public final float alpha() {
        return clocks.timers().alpha();
    }

    @Override
    public final float alpha(Class<?> target) {
        return clocks.timers().alpha(target);
    }

    @Override
    public final float smoothing(double k) {
        return smoothing(k, dt());
    }

    /** {@link FrameTime#smoothing} for any {@code dt}. */
    public static float smoothing(double k, double dt) {
        return (float) (1 - StrictMath.exp(-k * dt));
    }
}
