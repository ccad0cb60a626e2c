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
     * Has the next {@code beginFrame} fire the event, in order of arrival. Any thread may call this.
     *
     * @throws IllegalStateException if 65,536 events of its class are waiting, or the dispatcher is closed
     */
    void post(E event);
}
