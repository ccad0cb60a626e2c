package dev.tactus.runtime;

/**
 * Takes the result of {@link Tasks#async}, on the thread that drives the dispatcher.
 *
 * @param <T> the type of the result
 */
@FunctionalInterface
public interface ResultHandler<T> {
    /** Takes what the work returned. */
    void accept(T result);
}
