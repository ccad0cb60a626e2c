package dev.tactus.race.record;

import dev.tactus.race.jit.DontInline;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * Finds lost updates of an atomic, or of one key of a thread-safe map. Atomic changes go with each other as reads do,
 * so they are recorded as reads, and a set that follows the unit's own get is recorded as a write.
 *
 * <p>A number's gets on one line also have a value of their own, which that set writes. So a running maximum is found
 * even if only the first unit raises it. Flags and caches have the same shape and are harmless, so they have none.
 */
final class Atomics {
    enum Use {
        GET,
        SET,
        CHANGE
    }

    /** One atomic value. */
    static final class Value {
        private final long[] stamps = new long[2];
        private final int number;
        private long gotAt;
        private @Nullable HeldLocks gotUnder;

        /** What stands for the line of the last get. */
        private @Nullable Value line;

        private Value(int number) {
            this.number = number;
        }
    }

    private Atomics() {}

    /** The key is a map's, an array's index, or null. */
    @DontInline
    static void use(ThreadState thread, Object holder, @Nullable Object key, Use use, int site) {
        Watch watch = thread.watch;
        Shadow shadow = watch == null ? null : Memory.shadowOf(thread, watch, holder);
        if (watch == null || shadow == null || shadow.closed) {
            return;
        }
        Value value = valueOf(thread, shadow, key);
        if (use == Use.GET) {
            value.gotAt = watch.now;
            value.gotUnder = thread.locks;
            if (holder instanceof Number || holder instanceof AtomicIntegerArray || holder instanceof AtomicLongArray) {
                Value line = valueOf(thread, shadow, (long) value.number << Integer.SIZE | thread.placeOf(site));
                value.line = line;
                watch.access(thread, shadow, line.stamps, 0, ~line.number, site, false);
            }
            return;
        }
        boolean afterGet = use == Use.SET && value.gotAt >= (watch.running == null ? watch.now : watch.running.end);
        value.gotAt = 0;
        HeldLocks locks = thread.locks;
        if (afterGet) {
            // A lock helps only if it is held from the get to the set.
            thread.locks = HeldLocks.stillHeld(value.gotUnder, locks);
        } else if (holder instanceof Map && !(holder instanceof ConcurrentMap)) {
            // A synchronized map is about to take its own monitor.
            thread.lock(holder, null, HeldLocks.Mode.MONITOR);
        }
        try {
            watch.access(thread, shadow, value.stamps, 0, ~value.number, site, afterGet);
            if (afterGet && thread.locks == null && value.line != null) {
                watch.access(thread, shadow, value.line.stamps, 0, ~value.line.number, site, true);
            }
        } finally {
            thread.locks = locks;
        }
    }

    private static Value valueOf(ThreadState thread, Shadow shadow, @Nullable Object key) {
        thread.muted++;
        try {
            if (shadow.atomics == null) {
                shadow.atomics = new HashMap<>();
            }
            Value value = shadow.atomics.get(key);
            if (value == null) {
                value = new Value(shadow.atomics.size());
                shadow.atomics.put(key, value);
            }
            return value;
        } finally {
            thread.muted--;
        }
    }
}
