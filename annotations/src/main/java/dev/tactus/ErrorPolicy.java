package dev.tactus;

/**
 * What a dispatcher does when a system throws an exception. An {@link Error} always propagates.
 *
 * <p>Nothing is undone. The event, task or step that threw is not repeated, and nor is start-up. Those behind it keep
 * waiting, and tasks that were due go first in the next pass.
 */
public enum ErrorPolicy {
    /** Rethrows it to the caller, a checked one inside a {@code SystemException}. The dispatcher stays usable. */
    PROPAGATE,
    /** Catches it for each system, event and element, tells the error handler, and goes on. */
    CONTINUE,
    /**
     * As {@link #CONTINUE}, and switches the system off until {@code setEnabled} switches it on again.
     *
     * <p>A parallel system is reported once, however many of its elements threw. A callback or subscriber is removed.
     */
    DISABLE
}
