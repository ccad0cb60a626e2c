package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.turn.RaceHooks;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Pieces of work that may run at once. One thread at a time fills a job and runs it, again and again. */
final class Job {
    final Claims claims = new Claims();

    /** How many pieces helpers have finished. Adding to it releases their writes, and the join acquires them. */
    private final AtomicInteger helped = new AtomicInteger();

    /** The time that all threads have spent in its pieces, without that of waking or awaiting each other. */
    private final AtomicLong busyNanos = new AtomicLong();

    private Piece[] pieces = new Piece[2];
    private int size;

    /** The job from inside which this one runs. The claims publish it. */
    private @Nullable Job parent;

    /** Written before the caller's last look at {@link #helped}, and read after each change to it: one side sees. */
    volatile @Nullable RuntimeThread parkedCaller;

    void clear() {
        size = 0;
    }

    void add(Piece piece) {
        if (size == pieces.length) {
            pieces = Arrays.copyOf(pieces, size * 2);
        }
        pieces[size++] = piece;
        piece.job = this;
    }

    int size() {
        return size;
    }

    long busyNanos() {
        return busyNanos.get();
    }

    void runInOrder(RuntimeThread thread) {
        for (int i = 0; i < size; i++) {
            pieces[i].run(thread);
        }
    }

    /** The same, where a later run might want help. */
    void runTimed(RuntimeThread thread) {
        long start = System.nanoTime();
        runInOrder(thread);
        busyNanos.lazySet(System.nanoTime() - start);
    }

    /** Runs each piece as a unit of the race check, and returns the race that it found, if any. */
    @Nullable
    Error runWatched(RuntimeThread thread) {
        RaceHooks.sectionBegins(this);
        for (int i = 0; i < size; i++) {
            pieces[i].beginUnit();
            pieces[i].run(thread);
            RaceHooks.unitEnds();
        }
        return RaceHooks.sectionEnds();
    }

    /** Begins a run from inside the thread's present work. */
    void enter(RuntimeThread thread) {
        helped.lazySet(0);
        busyNanos.lazySet(0);
        Piece outer = (Piece) thread.turn;
        parent = outer == null ? null : outer.job;
        for (int i = 0; i < size; i++) {
            pieces[i].startFrom(outer, true);
        }
    }

    void leave() {
        parent = null;
        for (int i = 0; i < size; i++) {
            pieces[i].startFrom(null, true);
        }
    }

    /** Runs pieces on the calling thread until none is left, and returns how many went to helpers. */
    int lead(RuntimeThread thread) {
        long start = System.nanoTime();
        int others = size;
        for (int i = claims.takeFront(); i != Claims.NONE; i = claims.takeFront()) {
            others--;
            pieces[i].run(thread);
        }
        busyNanos.addAndGet(System.nanoTime() - start);
        return others;
    }

    int piecesHelped() {
        return helped.get();
    }

    /**
     * Runs pieces on another thread, as long as this job has pieces left and is inside {@code outer}, if that is given.
     */
    void help(RuntimeThread thread, @Nullable Job outer) {
        long start = System.nanoTime();
        int taken = 0;
        try {
            for (long seen = claims.read(); Claims.left(seen) > 0 && isInside(outer); seen = claims.read()) {
                int i = claims.takeBack(seen);
                if (i != Claims.NONE) {
                    taken++;
                    pieces[i].run(thread);
                }
            }
        } finally {
            if (taken > 0) {
                busyNanos.addAndGet(System.nanoTime() - start);
                helped.addAndGet(taken);
                RuntimeThread.unpark(parkedCaller);
            }
        }
    }

    /** The answer may be stale, but then the claim that relies on it fails. */
    boolean isInside(@Nullable Job outer) {
        Job job = parent;
        while (outer != null && job != null && job != outer) {
            job = job.parent;
        }
        return outer == null || job != null;
    }

    /** Wakes the callers that wait for the work around this job, since they can help with it. */
    void wakeOuterCallers() {
        for (Job job = parent; job != null; job = job.parent) {
            RuntimeThread.unpark(job.parkedCaller);
        }
    }
}
