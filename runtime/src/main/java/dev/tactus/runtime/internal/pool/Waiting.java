package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.platform.RuntimeThread;

/** How a thread passes the time before it parks. */
interface Waiting {
    /** Long enough to bridge the serial work between two sections of a frame, and about 1% of a frame at 60 Hz. */
    long SPIN_NANOS = 200_000;

    /** Spins for 20 µs, and yields for the rest, which lets the awaited thread run if it has no core. */
    Waiting SPIN_THEN_PARK = new Waiting() {
        @Override
        public boolean pause(long waitedNanos) {
            if (waitedNanos > 20_000) {
                RuntimeThread.giveWay();
            }
            return waitedNanos < SPIN_NANOS;
        }
    };

    /** Lets a moment pass, and says whether to look again. If not, the thread parks. */
    boolean pause(long waitedNanos);
}
