package dev.tactus.runtime.internal.pool;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Pieces of work that may run at once. One thread at a time fills a job and runs it, again and again. */
final class Job {
    final Claims claims = new Claims();

    /** How many pieces helpers have finished. Adding to it releases their writes, and the join acquires them. */
    private final AtomicInteger helped = new AtomicInteger();

    private Work[] pieces = new Work[2];
    private int size;

    /** The job from inside which this one runs. The claims publish it. */
    private @Nullable Job parent;

    /** Written before the caller's last look at {@link #helped}, and read after each change to it: one side sees. */
    volatile @Nullable Thread parkedCaller;

    void clear() {
        size = 0;
    }

    void add(Work piece) {
        if (size == pieces.length) {
            pieces = Arrays.copyOf(pieces, size * 2);
        }
        // Most runs are laid out as the last was, and a store would take the line from the helpers' caches.
        if (pieces[size] != piece) {
            pieces[size] = piece;
        }
        if (piece.job != this) {
            piece.job = this;
        }
        size++;
    }

    int size() {
        return size;
    }

    void runInOrder(Lane lane) {
        for (int i = 0; i < size; i++) {
            lane.run(pieces[i]);
        }
    }

    /** Notes that this runs from inside the lane's present work. */
    void enter(Lane lane) {
        parent = lane.work == null ? null : lane.work.job;
    }

    void leave() {
        parent = null;
    }

    void open(boolean invited) {
        helped.lazySet(0);
        claims.open(size, invited);
    }

    /** Runs pieces on the calling thread until none is left, and returns how many went to helpers. */
    int lead(Lane lane) {
        int others = size;
        for (int i = claims.takeFront(); i != Claims.NONE; i = claims.takeFront()) {
            others--;
            lane.run(pieces[i]);
        }
        return others;
    }

    boolean hasBeenHelped(int times) {
        return helped.get() == times;
    }

    /** Runs pieces on another thread, as long as this job wants help and is inside {@code outer}, if that is given. */
    void help(Lane lane, @Nullable Job outer) {
        int taken = 0;
        try {
            for (long seen = claims.read(); Claims.wantsHelp(seen) && isInside(outer); seen = claims.read()) {
                int i = claims.takeBack(seen);
                if (i != Claims.NONE) {
                    taken++;
                    lane.run(pieces[i]);
                }
            }
        } finally {
            if (taken > 0) {
                helped.addAndGet(taken);
                LockSupport.unpark(parkedCaller);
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
            LockSupport.unpark(job.parkedCaller);
        }
    }
}
