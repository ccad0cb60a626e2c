package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.internal.Throwables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The overlapped systems that one dispatcher has started and not yet joined, in the order that they started. */
public final class Overlaps {
    /** One run of an overlapped system. */
    public abstract static class Run {
        /** The depth of the call that started it, and that joins it at the latest. */
        int depth;

        /** Whether code that declares nothing, such as a task, could touch what the system takes. */
        protected abstract boolean isExposed();

        /** Waits until its thread has done. */
        protected abstract void await();

        /** Waits, applies its changes, and reports or throws its failures. */
        protected abstract void settle();
    }

    private final List<Run> running = new ArrayList<>();

    Overlaps() {}

    public void add(Run run, int callDepth) {
        run.depth = callDepth;
        running.add(run);
    }

    /** Joins one system if it is running, and again if its changes have started it anew. */
    public void join(Run run) {
        while (running.remove(run)) {
            run.settle();
        }
    }

    public void joinAll() {
        Throwables.rethrow("An overlapped system", joinFrom(0, null));
    }

    /** Comes before code that declares nothing, such as a task. All are joined then, so that they keep their order. */
    public void joinExposed() {
        for (int i = 0; i < running.size(); i++) {
            if (running.get(i).isExposed()) {
                joinAll();
            }
        }
    }

    /** Waits for them all, as a deferred change of one must, since it may touch what another takes. */
    public void awaitAll() {
        for (int i = 0; i < running.size(); i++) {
            running.get(i).await();
        }
    }

    /** Joins those that calls of this depth or deeper have started, and returns the first failure. */
    @Nullable
    Throwable joinFrom(int callDepth, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (int i = 0; i < running.size(); i++) {
            if (running.get(i).depth >= callDepth) {
                try {
                    running.remove(i).settle();
                } catch (Throwable e) {
                    failure = Throwables.first(failure, e);
                }
                // Its changes may have joined others.
                i = -1;
            }
        }
        return failure;
    }
}
