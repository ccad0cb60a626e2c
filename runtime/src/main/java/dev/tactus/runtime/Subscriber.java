package dev.tactus.runtime;

/**
 * A handler that joins an open event while the program runs.
 *
 * @param <E> the event class
 */
@FunctionalInterface
public interface Subscriber<E> {
    /** Runs once for each event, on the thread that drives the dispatcher. */
    void handle(E event);
}
