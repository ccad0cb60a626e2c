package dev.tactus.race.record;

import org.jspecify.annotations.Nullable;

/** An access with the locks that it held. */
record Guarded(long stamp, boolean writes, @Nullable Held locks) {
    /** Whether this would conflict with all that the other would, were they made by one unit. */
    boolean covers(Guarded other) {
        return writes == other.writes && Held.isWithin(locks, other.locks);
    }
}
