package dev.tactus.runtime.internal.pool;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Where the jobs that are under way are posted for helpers to find. */
final class Board {
    static final int FULL = -1;

    private final AtomicReferenceArray<@Nullable Job> slots;

    Board(int size) {
        slots = new AtomicReferenceArray<>(size);
    }

    /** Returns the job's slot, or {@link #FULL}. A full fence, so the caller's look at the workers comes after it. */
    int post(Job job) {
        for (int i = 0; i < slots.length(); i++) {
            if (slots.get(i) == null && slots.compareAndSet(i, null, job)) {
                return i;
            }
        }
        return FULL;
    }

    /** Needs no fence: a helper that still sees the job finds nothing in it to claim. */
    void remove(int slot) {
        slots.lazySet(slot, null);
    }

    /** A job that wants help and is inside {@code outer}, if that is given. */
    @Nullable
    Job find(@Nullable Job outer) {
        for (int i = 0; i < slots.length(); i++) {
            Job job = slots.get(i);
            if (job != null && Claims.wantsHelp(job.claims.read()) && job.isInside(outer)) {
                return job;
            }
        }
        return null;
    }

    /** How many pieces nobody has taken, whether or not their jobs want help. */
    int piecesLeft() {
        int left = 0;
        for (int i = 0; i < slots.length(); i++) {
            Job job = slots.get(i);
            left += job == null ? 0 : Claims.left(job.claims.read());
        }
        return left;
    }

    /** See {@link Claims#notice}. */
    void notice() {
        for (int i = 0; i < slots.length(); i++) {
            Job job = slots.get(i);
            if (job != null) {
                job.claims.notice();
            }
        }
    }
}
