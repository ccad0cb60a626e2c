package dev.tactus.race.record;

import dev.tactus.race.report.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open section, or an overlapped system that has yet to be joined. */
final class Scope {
    final Watch watch;
    final boolean overlapped;

    /** The scope whose unit opened this one. */
    final @Nullable Scope outer;

    /** The stamps from {@code start} up to {@code end} are of units that have ended, and might have run now. */
    final long start;

    long end;

    /** Whether the running unit has opened a scope. */
    boolean hasNested;

    final NewObjects newObjects = new NewObjects();
    final Findings findings = new Findings();

    /** What the running unit has written under the locks that it still holds, and may thereby have published. */
    @Nullable
    List<Cell> lockedWrites;

    /** Tactus's object that leads to all that the units were given. */
    final Object work;

    /** The units so far, newest first. Elements that follow each other share an entry. */
    private @Nullable Run runs;

    // What the thread had before, and gets back.
    private int line;
    private int muted;
    private @Nullable HeldLocks locks;

    /** The thread that opened this. */
    final ThreadState driver;

    Scope(Watch watch, ThreadState driver, Object work, boolean overlapped, long start) {
        this.work = work;
        this.watch = watch;
        this.driver = driver;
        this.overlapped = overlapped;
        this.outer = watch.running;
        this.start = start;
        this.end = start;
    }

    boolean hasEnded(long stamp) {
        return stamp >= start && stamp < end;
    }

    void beginRun(long stamp, @Nullable String system, int index) {
        runs = new Run(stamp, system, index, runs);
    }

    /** Whether the running unit is a whole system, whose elements, if it has any, never run side by side. */
    boolean runsWholeSystem() {
        return runs != null && runs.isWholeSystem();
    }

    /** Notes that the next element begins, after the one that began at {@link #end}. */
    void continueRun(long stamp) {
        if (hasNested && runs != null) {
            beginRun(stamp, runs.system, runs.indexAt(end) + 1);
        }
    }

    Unit unitAt(long stamp) {
        for (Run run = runs; run != null; run = run.earlier) {
            if (run.first <= stamp) {
                return new Unit(run.system, run.isWholeSystem() ? null : Math.min(run.indexAt(stamp), run.last));
            }
        }
        throw new IllegalStateException("No unit has the stamp " + stamp);
    }

    /** Notes that the running unit has used more than one number, so that later ones are its own. */
    void noteNested() {
        hasNested = true;
        if (runs != null) {
            runs.last = runs.indexAt(end);
        }
    }

    void enter(ThreadState thread) {
        line = thread.line;
        muted = thread.muted;
        locks = thread.locks;
        thread.muted = 0;
        if (overlapped) {
            // The driver may let go of its locks at any time.
            thread.locks = null;
        }
    }

    /** Gives the next unit the state that the first one had. */
    void reset(ThreadState thread) {
        thread.line = line & ~ThreadState.IN_TACTUS;
        if (thread.locks != locks) {
            thread.locks = locks;
        }
        if (lockedWrites != null) {
            lockedWrites = null;
        }
        if (!newObjects.isEmpty()) {
            if (hasNested) {
                thread.muted++;
                newObjects.forgetIn(watch.shadows);
                thread.muted--;
            }
            newObjects.clear();
        }
    }

    boolean holdsNoOwnLock(ThreadState thread) {
        return !hasOwnLock(thread.locks);
    }

    /** Whether a unit that holds these has taken any of them itself. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasOwnLock(@Nullable HeldLocks held) {
        return held != null && held != locks;
    }

    void leave(ThreadState thread) {
        thread.line = line;
        thread.muted = muted;
        thread.locks = locks;
    }

    private static final class Run {
        final long first;
        final @Nullable String system;
        final int index;
        final @Nullable Run earlier;
        int last = Integer.MAX_VALUE;

        Run(long first, @Nullable String system, int index, @Nullable Run earlier) {
            this.first = first;
            this.system = system;
            this.index = index;
            this.earlier = earlier;
        }

        boolean isWholeSystem() {
            return system != null && index < 0;
        }

        int indexAt(long stamp) {
            return index + (int) ((stamp - first) / Watch.TICK);
        }
    }
}
