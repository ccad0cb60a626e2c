package dev.tactus.race.record;

import org.jspecify.annotations.Nullable;

/** An access with the locks that it held. */
record RecordedAccess(long stamp, boolean writes, @Nullable HeldLocks locks) {
    int site() {
        return (int) (stamp & (Watch.TICK - 1));
    }

    /** Whether this would conflict with all that the other would, were they made by one unit. */
    boolean covers(RecordedAccess other) {
        return writes == other.writes && HeldLocks.isWithin(locks, other.locks);
    }
}
