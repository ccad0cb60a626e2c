package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.internal.flow.CallListener;
import dev.tactus.runtime.internal.pool.ChangeQueue;
import dev.tactus.runtime.internal.pool.Lane;
import dev.tactus.runtime.internal.pool.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The changes that one dispatcher holds. Only its driving thread touches them. Parallel work keeps its own, and each
 * join adds those again from one level further out, until they arrive here in order.
 */
public final class DeferredQueue implements Deferred, ChangeQueue, CallListener {
    private @Nullable Runnable[] changes = new Runnable[16];

    /** For each change, the parallel system that it came from, once a join has said so. */
    private @Nullable ParallelSystem[] sources = new ParallelSystem[16];

    private int size;

    /** For each call that is under way, where its changes begin. */
    private int[] starts = new int[4];

    private int depth;

    /** The work that drives the dispatcher as one of its elements. It does not change while other threads read it. */
    private @Nullable Work driver;

    @Override
    public void add(Runnable change) {
        Objects.requireNonNull(change, "The deferred change is null.");
        Work work = Lane.work();
        if (work != null && work != driver) {
            work.hold(this, change);
            return;
        }
        if (size == changes.length) {
            changes = Arrays.copyOf(changes, 2 * size);
            sources = Arrays.copyOf(sources, 2 * size);
        }
        changes[size++] = change;
    }

    /** Applies the changes of the innermost call, and those that they add. One that throws drops the rest. */
    public void apply() {
        int start = start();
        try {
            for (int i = start; i < size; i++) {
                Objects.requireNonNull(changes[i]).run();
            }
        } finally {
            rollBack(start);
        }
    }

    /** The point to which {@link #rollBack} returns. */
    public int mark() {
        return size;
    }

    /** Drops the changes since a mark. */
    public void rollBack(int mark) {
        while (size > mark) {
            size--;
            changes[size] = null;
            sources[size] = null;
        }
    }

    /** Names the source of the changes since a mark that have none yet. */
    void attribute(int mark, ParallelSystem source) {
        for (int i = size - 1; i >= mark && sources[i] == null; i--) {
            sources[i] = source;
        }
    }

    /** Applies the changes of a join. Those that throw go to the end of a list, which is made only if there are any. */
    @Nullable
    List<Failure> applyEach(int mark, @Nullable List<Failure> earlier) {
        List<Failure> failures = earlier;
        for (int i = mark; i < size; i++) {
            ParallelSystem source = Objects.requireNonNull(sources[i]);
            int before = size;
            try {
                Objects.requireNonNull(changes[i]).run();
                attribute(before, source);
            } catch (Throwable e) {
                rollBack(before);
                failures = failures == null ? new ArrayList<>() : failures;
                failures.add(new Failure(source, null, e, true));
            }
        }
        rollBack(mark);
        return failures;
    }

    @Override
    public void enter() {
        if (depth == starts.length) {
            starts = Arrays.copyOf(starts, 2 * depth);
        }
        if (depth == 0) {
            driver = Lane.work();
        }
        // The outermost call also takes what was added between calls.
        starts[depth] = depth == 0 ? 0 : size;
        depth++;
    }

    @Override
    public void leave(boolean outermost, boolean failed) {
        try {
            if (failed) {
                rollBack(start());
            } else {
                apply();
            }
        } finally {
            if (--depth == 0) {
                driver = null;
            }
        }
    }

    private int start() {
        return depth == 0 ? 0 : starts[depth - 1];
    }
}
