package dev.tactus.runtime.internal.flow;

/** A part of a dispatcher that has work left over when a call such as {@code frame} or {@code fire} ends. */
public interface CallListener {
    /** A call begins. Calls nest. Must not throw. */
    void enter();

    /**
     * The call that began last ends. What this throws leaves that call, or is suppressed by an earlier failure.
     *
     * @param outermost whether control now returns to the host
     * @param failed whether the call is ending in a throw
     */
    void leave(boolean outermost, boolean failed);
}
