package dev.tactus.runtime.internal.pool;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of indices that one thread takes whole, and the changes that it leaves behind. It needs no synchronization:
 * the claim hands it to that thread, and the join hands it back.
 */
public abstract class Work {
    private final List<ChangeQueue> queues = new ArrayList<>();
    private final List<Runnable> changes = new ArrayList<>();

    /** The size of both lists, kept here so that work without changes never has to fetch them. */
    private int held;

    private int kept;
    private int from;
    private int to;

    /** The job that this is part of, once one has been shared out. */
    @Nullable
    Job job;

    /** What {@link #perform} threw. A field, so that noting an OutOfMemoryError needs no memory. */
    @Nullable
    Throwable escaped;

    protected abstract void perform() throws Throwable;

    /** The first index. */
    public final int from() {
        return from;
    }

    /** The index after the last. */
    public final int to() {
        return to;
    }

    /** Makes this number {@code part} of {@code parts} nearly equal parts of a range. */
    public final void cover(int start, long length, int part, int parts) {
        from = part == 0 ? start : (int) (start + length * part / parts);
        to = (int) (part == parts - 1 ? start + length : start + length * (part + 1) / parts);
    }

    /** Holds a change until the join. */
    public final void hold(ChangeQueue queue, Runnable change) {
        queues.add(queue);
        changes.add(change);
        held++;
    }

    /** Lets the changes so far stand, even if a later index fails. */
    public final void keep() {
        // Neighbouring pieces share cache lines, so a store for each index would slow the other threads.
        if (kept != held) {
            kept = held;
        }
    }

    /** Drops the changes since the last {@link #keep}. */
    protected final void dropUnkept() {
        while (held > kept) {
            held--;
            queues.remove(held);
            changes.remove(held);
        }
    }

    /** Adds each change to its queue again, now from the thread that joined, unless they are to be dropped. */
    public final void release(boolean drop) {
        if (held == 0) {
            return;
        }
        for (int i = 0; !drop && i < held; i++) {
            queues.get(i).add(changes.get(i));
        }
        queues.clear();
        changes.clear();
        held = 0;
        kept = 0;
    }

    /** Returns what {@link #perform} threw, if anything, and forgets it. */
    public final @Nullable Throwable takeEscaped() {
        Throwable thrown = escaped;
        if (thrown != null) {
            escaped = null;
        }
        return thrown;
    }

    /** Runs this on the current thread. */
    public final void runHere() {
        job = null;
        Lane.open().run(this);
    }
}
