package dev.tactus.runtime;

import dev.tactus.Shared;

/**
 * Holds changes until it is safe to make them: at the join of a parallel section, or when a serial system, wrapper,
 * task or callback returns. They apply in system order and then element order, so a result never depends on the number
 * of threads.
 *
 * <p>A change may fire events, and may add more changes, which follow the rest. A change that throws fails under the
 * name of the system that added it, and the others still apply.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@Shared
public interface Deferred {
    /** Holds a change, which is dropped if the code that added it throws. Only a capturing lambda allocates. */
    void add(Runnable change);
}
