package dev.tactus.runtime.internal.pool;

/** Where a change that a piece of {@link Work} holds is bound for. */
public interface ChangeQueue {
    /** Takes a change from the current thread. */
    void add(Runnable change);
}
