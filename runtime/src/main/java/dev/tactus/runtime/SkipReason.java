package dev.tactus.runtime;

import dev.tactus.RunIf;
import dev.tactus.SkipIf;

/** Why a system or phase that was reached did not run. */
public enum SkipReason {
    /** Its toggle is off. */
    TOGGLE,
    /** The machine is in another state. */
    STATE,
    /** A {@link RunIf} or {@link SkipIf} said no. */
    CONDITION,
    /** The game clock is paused. */
    PAUSED,
    /** No whole step has built up, or its interval has yet to pass. */
    NOT_DUE,
    /** It needs an event, and there is none. */
    NO_EVENT,
    /** The parallel systems that it commits did not run, or threw. */
    NOTHING_TO_COMMIT,
    /** A listener held it back. */
    HELD
}
