package dev.tactus.runtime;

import dev.tactus.Shared;

/**
 * Sends events of one type. A system takes it as a parameter, and the schedule then accepts that event.
 *
 * <p>Do not implement this interface: it may gain methods.
 *
 * @param <E> the event class
 */
@Shared
public interface Events<E> {
    /**
     * Runs the event's handlers now, and queues it for those that have a phase.
     *
     * @throws IllegalStateException inside a parallel section, 64 calls of {@code fire} deep, or if a handler's queue
     *     already holds 65,536 events; no handler then gets it
     */
    void fire(E event);

    /** As {@link #fire(Object)}, with this {@code dt} for its handlers in place of the frame's. */
    void fire(E event, double dt);

    /**
     * Has the next {@code beginFrame} fire the event, in order of arrival. Any thread may call this. The posts of
     * parallel code arrive at its join, in system order and then element order. A post stands even if its sender then
     * throws.
     *
     * @throws IllegalStateException if 65,536 events of its class are waiting, or the dispatcher is closed
     */
    void post(E event);

    /**
     * Has the event fired, after the posted ones, in the first frame that begins with the game clock this much further
     * on. Ties keep the order of asking. Any thread may call this. To be able to cancel, use a {@link Task}.
     *
     * @throws IllegalArgumentException if the time is negative or not finite
     * @throws IllegalStateException if 65,536 events of its class are delayed, or the dispatcher is closed
     */
    void postAfter(double seconds, E event);
}
