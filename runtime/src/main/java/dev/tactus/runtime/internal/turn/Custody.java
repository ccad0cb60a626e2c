package dev.tactus.runtime.internal.turn;

import org.jspecify.annotations.Nullable;

/**
 * Which code may touch a dispatcher now. Serial is a fact about a dispatcher, not a thread: a room that runs inside its
 * server's section may do all that is its own, and nothing that is the server's. This refers to no dispatcher, so what
 * outlives one may keep it.
 */
public final class Custody {
    // The driving thread writes these only while none of its own work is running, so that work reads them safely.
    private boolean busy;
    private @Nullable Work driver;

    Custody() {}

    /** The outermost call begins, from inside this work if it is given. */
    void take(@Nullable Work work) {
        busy = true;
        if (work != null) {
            driver = work;
            work.guests++;
        }
    }

    void release() {
        busy = false;
        if (driver != null) {
            driver.guests--;
            driver = null;
        }
    }

    /** The work that the current thread is running, unless that is what drives the dispatcher. */
    @SuppressWarnings("ReferenceEquality") // That very work is meant.
    public @Nullable Work foreignWork() {
        Work work = Work.current();
        return work == driver ? null : work;
    }

    /** Refuses code that runs beside the dispatcher's own. The two words complete "Cannot ...". */
    public void requireSerial(String verb, String object) {
        if (busy && foreignWork() != null) {
            throw new IllegalStateException("Cannot " + verb + " " + object + " inside a parallel section. Use post or"
                    + " Deferred, or move the call into a @Synchronize system.");
        }
    }
}
