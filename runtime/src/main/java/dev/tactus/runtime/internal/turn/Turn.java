package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.FrameTime;
import org.jspecify.annotations.Nullable;

/** One run of a user's code: its time, its event, and the changes that it has deferred. It is used again. */
public class Turn {
    final Held changes = new Held();

    /** How many of the changes come from elements that have returned. */
    int kept;

    /** What a {@code FrameTime} that a constructor was given shows. Null is real time. */
    @Nullable
    FrameTime time;

    @Nullable
    Object event;

    /** The thread that began it, if it is one of a dispatcher's {@link Turns}. */
    long thread;

    Turn() {}

    /** Lets the changes so far stand, even if a later element fails. */
    final void keepChanges() {
        // Neighbouring turns share cache lines, so a store for each element would slow the other threads.
        if (kept != changes.size) {
            kept = changes.size;
        }
    }

    public final boolean hasChanges() {
        return changes.size > 0;
    }

    final void dropChanges() {
        changes.dropFrom(0);
        kept = 0;
    }
}
