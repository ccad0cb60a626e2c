package dev.tactus.runtime;

/**
 * A {@link Callback} that is connected to a phase, or a {@link Subscriber} of an event.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Connection {
    /** Stops it at once. A second call does nothing. */
    void disconnect();

    /** Whether {@link #disconnect} has yet to be called. */
    boolean isConnected();
}
