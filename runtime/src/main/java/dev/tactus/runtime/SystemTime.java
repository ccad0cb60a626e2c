package dev.tactus.runtime;

import dev.tactus.runtime.internal.platform.RuntimeThread;

/** The machine's own clock. */
final class SystemTime implements TimeSource {
    /** A parked thread wakes some hundreds of microseconds late, so it is woken this much early. */
    private static final long SPIN_NANOS = 1_000_000;

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public void waitUntil(long deadline) {
        long left = deadline - System.nanoTime();
        if (left > SPIN_NANOS) {
            // Returning early lets the caller see why it was woken.
            RuntimeThread.park(left - SPIN_NANOS);
            return;
        }
        while (left > 0) {
            left = deadline - System.nanoTime();
        }
    }
}
