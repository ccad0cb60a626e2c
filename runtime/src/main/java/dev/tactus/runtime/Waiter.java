package dev.tactus.runtime;

/**
 * How a {@link BlockingScript} waits.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Waiter {
    /**
     * Lets the frame go on, and returns once this much time has passed, or the minimum wait if that is longer. If the
     * script is cancelled, this throws an {@link Error} to unwind it, which the script must let through.
     *
     * @return the seconds that really passed
     * @throws IllegalStateException anywhere but in the script's own code: on another thread, or in a handler or
     *     a parallel loop that it sets off
     */
    double waitFor(double seconds);

    /**
     * As {@link #waitFor}, but returns in the pass in which {@link Tasks#afterFrames} would run an action.
     *
     * @return the seconds that passed
     */
    double waitFrames(int count);
}
