package dev.tactus.race.record;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The locks that a thread holds, newest first. Each taking has a node of its own, which never changes. */
final class HeldLocks {
    enum Mode {
        MONITOR,
        EXCLUSIVE,
        /** A read lock, which keeps out only those who take the write lock. */
        SHARED,
        /** The lock of one key of a concurrent map. */
        KEY
    }

    private final Object lock;
    private final @Nullable Object key;
    private final Mode mode;

    /** Tells this taking from others of the same lock, also once the list has been rebuilt. */
    private final Object taking;

    private final @Nullable HeldLocks older;

    HeldLocks(Object lock, @Nullable Object key, Mode mode, @Nullable HeldLocks older) {
        this(lock, key, mode, new Object(), older);
    }

    private HeldLocks(Object lock, @Nullable Object key, Mode mode, Object taking, @Nullable HeldLocks older) {
        this.lock = lock;
        this.key = key;
        this.mode = mode;
        this.taking = taking;
        this.older = older;
    }

    /** Drops the newest taking in this mode of this lock, or of any lock if it is null. */
    static @Nullable HeldLocks without(@Nullable HeldLocks held, @Nullable Object lock, Mode mode) {
        if (held == null) {
            return null;
        }
        if (held.mode == mode && (lock == null || held.lock == lock)) {
            return held.older;
        }
        return held.after(without(held.older, lock, mode));
    }

    /** The takings of the earlier list that have lasted until the present one. */
    static @Nullable HeldLocks stillHeld(@Nullable HeldLocks earlier, @Nullable HeldLocks present) {
        if (earlier == null) {
            return null;
        }
        HeldLocks rest = stillHeld(earlier.older, present);
        return hasTaking(present, earlier.taking) ? earlier.after(rest) : rest;
    }

    private HeldLocks after(@Nullable HeldLocks others) {
        return new HeldLocks(lock, key, mode, taking, others);
    }

    /**
     * A lock that keeps two accesses apart, or null. One that was taken around their section does not: both ran under
     * the same taking.
     */
    static @Nullable Object between(@Nullable HeldLocks first, @Nullable HeldLocks second) {
        for (HeldLocks a = first; a != null; a = a.older) {
            for (HeldLocks b = second; b != null; b = b.older) {
                if (a.excludes(b) && !hasTaking(second, a.taking) && !hasTaking(first, b.taking)) {
                    return a.lock;
                }
            }
        }
        return null;
    }

    /** Whether the second list holds all that the first does, so that it is at least as safe. */
    static boolean isWithin(@Nullable HeldLocks first, @Nullable HeldLocks second) {
        for (HeldLocks a = first; a != null; a = a.older) {
            HeldLocks b = second;
            while (b != null && (a.mode != b.mode || !a.isOfSameLock(b))) {
                b = b.older;
            }
            if (b == null) {
                return false;
            }
        }
        return true;
    }

    private boolean excludes(HeldLocks other) {
        return isOfSameLock(other)
                && (mode == Mode.MONITOR) == (other.mode == Mode.MONITOR)
                && (mode != Mode.SHARED || other.mode != Mode.SHARED);
    }

    private boolean isOfSameLock(HeldLocks other) {
        return lock == other.lock && Objects.equals(key, other.key);
    }

    private static boolean hasTaking(@Nullable HeldLocks held, Object taking) {
        return held != null && (held.taking == taking || hasTaking(held.older, taking));
    }
}
