package dev.tactus;

/** What a dispatcher does when a system throws an exception. An {@link Error} always propagates. */
public enum ErrorPolicy {
    /** Rethrows it to the caller, a checked one inside a {@code SystemException}. The dispatcher stays usable. */
    PROPAGATE,
    /** Catches it for each system, event and element, tells the error handler, and goes on. */
    CONTINUE,
    /** As {@link #CONTINUE}, and switches the system off until {@code setEnabled} switches it on again. */
    DISABLE
}
