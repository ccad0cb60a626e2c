package dev.tactus.runtime.internal.pool;

import org.jspecify.annotations.Nullable;

/** What the current thread knows of the parallel work that it is doing. */
public final class Lane {
    // Set once and never cleared. It needs no ordering: it matters only to a thread that has work, and that thread has
    // set or seen it. A count of open sections would cost every fire a cache miss whenever another thread opened one.
    private static boolean opened;

    @Nullable
    Work work;

    boolean serial = true;

    private Lane() {}

    /** Whether any thread has been in a section. Until then, the other questions need no thread-local. */
    public static boolean anyOpen() {
        return opened;
    }

    /** Identifies the innermost piece of parallel work that this thread is running, if any. */
    public static @Nullable Work work() {
        return opened ? Lanes.OF_THREAD.get().work : null;
    }

    /** Whether the current thread is outside all parallel work, or counts as such. */
    public static boolean isSerial() {
        return !opened || Lanes.OF_THREAD.get().serial;
    }

    /** Says whether the current thread counts as serial although it has {@link #work}, and returns what it did. */
    public static boolean setSerial(boolean serial) {
        Lane lane = Lanes.OF_THREAD.get();
        boolean before = lane.serial;
        lane.serial = serial;
        return before;
    }

    /** The lane of a thread that is about to do parallel work. */
    static Lane open() {
        if (!opened) {
            opened = true;
        }
        return Lanes.OF_THREAD.get();
    }

    /** Runs one piece of work, which keeps whatever it throws. */
    void run(Work next) {
        Work outer = work;
        boolean outerSerial = serial;
        work = next;
        serial = false;
        try {
            next.perform();
        } catch (Throwable e) {
            next.escaped = e;
        } finally {
            work = outer;
            serial = outerSerial;
        }
    }

    /** A class of its own, so that a program without sections never loads it. */
    static final class Lanes extends ThreadLocal<Lane> {
        static final Lanes OF_THREAD = new Lanes();

        @Override
        protected Lane initialValue() {
            return new Lane();
        }
    }
}
