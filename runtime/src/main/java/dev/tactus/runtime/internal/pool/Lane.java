package dev.tactus.runtime.internal.pool;

import org.jspecify.annotations.Nullable;

/** What the current thread knows of the parallel work that it is doing. */
public final class Lane {
    // Set once and never cleared. It needs no ordering: it matters only to a thread that has work, and that thread has
    // set or seen it. A count of open sections would cost every fire a cache miss whenever another thread opened one.
    private static boolean opened;

    private final Thread thread = Thread.currentThread();

    @Nullable
    Work work;

    private boolean serial = true;

    private Lane() {}

    /**
     * The lane of the current thread, or null if no thread has ever been in a section. It is found sooner if {@code
     * guess} is right.
     */
    public static @Nullable Lane current(@Nullable Lane guess) {
        if (!opened) {
            return null;
        }
        return guess != null && guess.thread == Thread.currentThread() ? guess : Lanes.OF_THREAD.get();
    }

    /** Whether this lane's thread is running parallel work. */
    public boolean hasWork() {
        return work != null;
    }

    /** Identifies the innermost piece of parallel work that this thread is running, if any. */
    public static @Nullable Work work() {
        return opened ? Lanes.OF_THREAD.get().work : null;
    }

    /** Refuses a call from parallel work, unless that counts as serial. {@code action} completes "Cannot ...". */
    public static void requireSerial(String action) {
        if (opened && !Lanes.OF_THREAD.get().serial) {
            throw new IllegalStateException("Cannot " + action + " inside a parallel section. Hand that to Deferred,"
                    + " or move it into a @Synchronize system.");
        }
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
