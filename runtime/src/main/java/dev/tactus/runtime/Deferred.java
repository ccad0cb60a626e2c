package dev.tactus.runtime;

import dev.tactus.Shared;

/**
 * Holds changes until it is safe to make them: at the join of a parallel section, or when a serial system returns. They
 * apply in system order and then element order, so a result never depends on the number of threads.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@Shared
public interface Deferred {
    /** Holds a change. It is dropped if the system that added it throws. */
    void add(Runnable change);
}
