package dev.tactus.runtime.internal.pool;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Where the jobs that are under way are posted for helpers to find. */
final class JobBoard {
    static final int FULL = -1;

    // TeaVM has no AtomicReferenceArray.
    private final List<AtomicReference<@Nullable Job>> slots = new ArrayList<>();

    JobBoard(int size) {
        for (int i = 0; i < size; i++) {
            slots.add(new AtomicReference<>());
        }
    }

    /** Returns the job's slot, or {@link #FULL}. A full fence, so the caller's look at the workers comes after it. */
    int post(Job job) {
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i).get() == null && slots.get(i).compareAndSet(null, job)) {
                return i;
            }
        }
        return FULL;
    }

    /** Needs no fence: a helper that still sees the job finds nothing in it to claim. */
    void remove(int slot) {
        slots.get(slot).lazySet(null);
    }

    /** A job that has pieces left and is inside {@code outer}, if that is given. */
    @Nullable
    Job find(@Nullable Job outer) {
        for (int i = 0; i < slots.size(); i++) {
            Job job = slots.get(i).get();
            if (job != null && Claims.left(job.claims.read()) > 0 && job.isInside(outer)) {
                return job;
            }
        }
        return null;
    }

    /** How many pieces nobody has taken. */
    int piecesLeft() {
        int left = 0;
        for (int i = 0; i < slots.size(); i++) {
            Job job = slots.get(i).get();
            left += job == null ? 0 : Claims.left(job.claims.read());
        }
        return left;
    }
}
