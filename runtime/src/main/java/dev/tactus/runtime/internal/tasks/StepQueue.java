package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps that wait for no time, and the cancelled tasks that still have some to come. */
final class StepQueue {
    private static final int MAX_HOPS = 10_000;
    private static final long PATIENCE_NANOS = 10_000_000_000L;
    private static final long POLL_NANOS = 200_000;

    final Set<SteppingTask> unwinding = new LinkedHashSet<>();
    private final TaskQueue queue;

    /** Guarded by itself: other threads add to it. */
    private final ArrayDeque<SteppingTask.Step> arrived = new ArrayDeque<>();

    private final ArrayDeque<SteppingTask.Step> line = new ArrayDeque<>();
    private final ArrayDeque<SteppingTask.Step> passedOver = new ArrayDeque<>();

    private boolean gameRuns;

    /** Whether this pass has run a step. It runs one at least, so that timers cannot starve the steps. */
    private boolean anyResumed;

    StepQueue(TaskQueue queue) {
        this.queue = queue;
    }

    void add(SteppingTask.Step step) {
        synchronized (arrived) {
            arrived.add(step);
        }
    }

    void beginPass(boolean gameClockRuns) {
        gameRuns = gameClockRuns;
        anyResumed = false;
        putBack();
    }

    /** Gives the chains that were cut another turn, since a timeout may have ended them meanwhile. */
    void endPass() {
        putBack();
        resume();
    }

    /** Runs the steps that are lined up and those that they wake, as far as the budget goes. */
    void resume() {
        for (int hop = 0; hop <= MAX_HOPS && gather(); hop++) {
            while (!line.isEmpty()) {
                SteppingTask.Step step = line.element();
                if (hop == MAX_HOPS || (!gameRuns && step.view.clock.equals(queue.game) && !step.unwinds())) {
                    passedOver.add(line.remove());
                } else if (queue.budget.allowsAnother(queue.timeSource) || !anyResumed) {
                    anyResumed = true;
                    queue.calls.overlaps.joinExposed();
                    line.remove().resume();
                } else {
                    return;
                }
            }
        }
    }

    /** Runs the steps of cancelled tasks, and returns the first failure. */
    @Nullable
    Throwable unwind(@Nullable Throwable earlier) {
        Throwable failure = earlier;
        putBack();
        for (int hop = 0; hop < MAX_HOPS && gather(); hop++) {
            while (!line.isEmpty()) {
                SteppingTask.Step step = line.remove();
                if (step.unwinds()) {
                    failure = Throwables.attempt(failure, step::resume);
                } else {
                    passedOver.add(step);
                }
            }
        }
        return failure;
    }

    /** Waits for the tasks that other threads hold up, since no pass will come, and returns the first failure. */
    @Nullable
    Throwable close(@Nullable Throwable earlier) {
        Throwable failure = earlier;
        long start = queue.timeSource.nanoTime();
        while (!unwinding.isEmpty() && queue.timeSource.nanoTime() - start < PATIENCE_NANOS) {
            RuntimeThread.park(POLL_NANOS);
            failure = unwind(failure);
        }
        List<SteppingTask> stuck = new ArrayList<>(unwinding);
        unwinding.clear();
        for (SteppingTask task : stuck) {
            Exception late = new IllegalStateException(task.name() + " has not ended ten seconds after close cancelled"
                    + " it, so the rest of its finally blocks will not run. Let what it waits for be cancelled, or"
                    + " wait for its end before you close.");
            failure = Throwables.attempt(failure, () -> queue.calls.errors.report(task.name(), null, late));
        }
        return failure;
    }

    private void putBack() {
        while (!passedOver.isEmpty()) {
            line.addFirst(passedOver.removeLast());
        }
    }

    private boolean gather() {
        synchronized (arrived) {
            while (!arrived.isEmpty()) {
                line.add(arrived.remove());
            }
        }
        return !line.isEmpty();
    }
}
