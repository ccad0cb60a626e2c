package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A task that waits, runs, and then waits again or ends. */
abstract class WaitingTask extends AbstractTask {
    /** What {@link #step} returns in place of a wait. */
    static final long END = Long.MIN_VALUE;

    long since;
    long deadline;
    long ticket;

    /** Null unless it is waiting. */
    @Nullable
    TaskHeap heap;

    int place;

    WaitingTask(TaskView view, Object body) {
        this(view, Objects.requireNonNull(body, "The task is null.").getClass());
    }

    WaitingTask(TaskView view, Class<?> author) {
        super(view, author);
    }

    /** A wait in frames, which is negative so that it differs from any wait in ticks. */
    static long inFrames(int count) {
        if (count < 1) {
            throw new IllegalArgumentException(
                    "The wait is " + count + " frames. Give 1 for the next pass of ResumeTasks, or more.");
        }
        return -count;
    }

    /** Runs up to the next wait, and returns its length in ticks or {@link #inFrames}, or {@link #END}. */
    abstract long step(double waited) throws Throwable;

    /** Counts it as active if it may start now, and has it wait unless {@code wait} is {@link #END}. */
    final Task start(long wait) {
        queue.enter(ThreadGuard.Purpose.COMMAND);
        try {
            activate();
            if (wait != END) {
                sleep(wait);
            }
            return this;
        } finally {
            queue.leave();
        }
    }

    final void sleep(long wait) {
        ticket = queue.tickets++;
        since = view.clock.now();
        deadline = wait < 0 ? view.clock.passes - wait : Ticks.add(since, wait);
        (wait < 0 ? view.clock.counted : view.clock.timed).add(this);
        queue.noteSleep(this);
    }

    private boolean waitsForTime() {
        return view.clock.timed.equals(heap);
    }

    /** Begins its wait again, now that the frame's time has moved. */
    final void restartWait() {
        if (waitsForTime()) {
            view.clock.timed.remove(this);
            deadline = Ticks.add(view.clock.now(), deadline - since);
            view.clock.timed.add(this);
        }
        since = view.clock.now();
    }

    final boolean precedes(WaitingTask other) {
        return deadline != other.deadline ? deadline < other.deadline : ticket < other.ticket;
    }

    final void resume() {
        Hooks hooks = queue.calls.hooks();
        if (hooks != null) {
            hooks.beginDynamic(Node.Kind.TASK, author.getName());
        }
        stopWaiting();
        try {
            long wait = step(Ticks.toSeconds(view.clock.now() - since));
            if (isActive() && wait != END) {
                sleep(wait);
            } else {
                end();
            }
        } catch (Throwable e) {
            end();
            queue.calls.turns.abort(name(), null, e);
        }
        if (queue.calls.turns.hasChanges()) {
            queue.calls.turns.commit(name());
        }
        if (hooks != null) {
            hooks.endDynamic();
        }
    }

    @Override
    final boolean stopWaiting() {
        if (heap == null) {
            return false;
        }
        heap.remove(this);
        return true;
    }

    @Override
    public final double remaining() {
        return waitsForTime() ? Ticks.toSeconds(Math.max(0, deadline - view.clock.now())) : 0;
    }
}
