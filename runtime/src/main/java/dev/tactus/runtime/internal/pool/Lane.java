package dev.tactus.runtime.internal.pool;

import org.jspecify.annotations.Nullable;

/** What the current thread knows of the parallel work that it is doing. */
public final class Lane {
    private Lane() {}

    /** Whether any thread is in a section. While none is, the other questions need no thread-local. */
    public static boolean anyOpen() {
        return false;
    }

    /** Identifies the innermost piece of parallel work that this thread is running, if any. */
    public static @Nullable Object work() {
        return null;
    }

    /** Says whether the current thread counts as serial although it has {@link #work}, and returns what it did. */
    public static boolean setSerial(boolean serial) {
        return true;
    }
}
