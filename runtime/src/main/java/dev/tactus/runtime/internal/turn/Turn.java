package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.FrameTime;
import org.jspecify.annotations.Nullable;

/**
 * One run of a user's code: a system, wrapper, task, callback or share of a parallel loop. It owns what that code has
 * deferred and thrown, until it commits or aborts. The object is used again.
 *
 * @param <L> what its changes are labelled with
 */
public abstract class Turn<L> {
    final PendingItems<Runnable, L> changes = new PendingItems<>();

    /** How many of the changes come from elements that have returned. */
    private int kept;

    /** What a {@code FrameTime} that a constructor was given shows. Null is real time. */
    @Nullable
    FrameTime time;

    Turn() {}

    /** Lets the changes so far stand, even if a later element throws. */
    final void keepChanges() {
        kept = changes.size();
    }

    public final boolean hasChanges() {
        return changes.size() > 0;
    }

    final void dropElementsChanges() {
        changes.dropFrom(kept);
    }

    final void dropChanges() {
        changes.dropFrom(0);
        kept = 0;
    }
}
