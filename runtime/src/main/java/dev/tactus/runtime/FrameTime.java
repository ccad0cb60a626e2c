package dev.tactus.runtime;

import dev.tactus.Shared;

/**
 * Time as the system that takes this parameter sees it: real time, the game clock, a fixed step or an interval. It is a
 * live view, so copy a value to keep it.
 *
 * <p>The {@code dt} of a frame reaches a system bit for bit, unless a cap, scale, step or interval changes it. Clocks
 * count whole units of 1/705,600,000 s, so 60 steps of 1/60 s are exactly one second.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@Shared
public interface FrameTime {
    /** The seconds that this run covers: the same as the system's {@code dt}. */
    double dt();

    /** The seconds that have passed on this clock, step or interval, up to the end of this run. */
    double elapsed();

    /** How many frames have begun: 0 in start-up, and 1 in the first frame. */
    long frame();

    /**
     * The unspent share of the schedule's fixed step, from 0 to 1, for blending its last two results. It is 0 if no
     * fixed step holds a system.
     *
     * @throws IllegalStateException if several do; then use {@link #alpha(Class)}
     */
    float alpha();

    /** The unspent share of the fixed step of this phase or system class. */
    float alpha(Class<?> target);

    /**
     * The share of the way to move toward a target in this run, so that easing looks the same at any frame rate: 1 -
     * e^(-k dt). It gives the same bits on every JVM.
     */
    float smoothing(double k);
}
