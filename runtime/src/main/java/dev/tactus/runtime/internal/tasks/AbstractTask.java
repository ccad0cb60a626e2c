package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The life of any task: it waits, runs, and then waits again or ends. */
abstract class AbstractTask implements Task {
    /** What {@link #step} returns in place of a wait. */
    static final long END = Long.MIN_VALUE;

    final TaskView view;
    final TaskQueue queue;
    final Class<?> author;
    private boolean active = true;

    long since;
    long deadline;
    long ticket;

    /** Null unless it is waiting. */
    @Nullable
    TaskHeap heap;

    int place;

    AbstractTask(TaskView view, Object body) {
        this(view, Objects.requireNonNull(body, "The task is null.").getClass());
    }

    AbstractTask(TaskView view, Class<?> author) {
        this.view = view;
        this.queue = view.queue;
        this.author = author;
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

    /** Gives up what a task that was cancelled while it waited still holds. */
    void unwind() throws Throwable {}

    /** Lets go of its code once it has ended, since the game may keep the handle for long. */
    void release() {}

    /** Whether {@link #unwind} would run code of the game. */
    boolean runsGameWhenCancelled() {
        return false;
    }

    /** Counts it as active if it may start now, and has it wait unless {@code wait} is {@link #END}. */
    final Task start(long wait) {
        queue.enter(ThreadGuard.Purpose.COMMAND);
        try {
            view.requireOpen();
            queue.active.add(this);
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

    final boolean precedes(AbstractTask other) {
        return deadline != other.deadline ? deadline < other.deadline : ticket < other.ticket;
    }

    final void resume() {
        Hooks hooks = queue.calls.hooks();
        if (hooks != null) {
            hooks.beginDynamic(Node.Kind.TASK, author.getName());
        }
        leaveHeap();
        try {
            long wait = step(Ticks.toSeconds(view.clock.now() - since));
            if (active && wait != END) {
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
    public final void cancel() {
        queue.enter(runsGameWhenCancelled() ? ThreadGuard.Purpose.CHANGE_GAME : ThreadGuard.Purpose.COMMAND);
        try {
            stop();
        } finally {
            queue.leave();
        }
    }

    /** Whether a cancellation would find it between two steps. */
    boolean isWaiting() {
        return heap != null;
    }

    private void leaveHeap() {
        if (heap != null) {
            heap.remove(this);
        }
    }

    final void stop() {
        boolean waiting = isWaiting();
        end();
        if (waiting) {
            leaveHeap();
            try {
                unwind();
            } catch (Throwable e) {
                queue.calls.errors.report(name(), null, e);
            }
        }
    }

    @Override
    public final boolean isActive() {
        return active;
    }

    @Override
    public final double remaining() {
        return waitsForTime() ? Ticks.toSeconds(Math.max(0, deadline - view.clock.now())) : 0;
    }

    final void end() {
        active = false;
        queue.active.remove(this);
        release();
    }

    final String name() {
        return queue.nameOf(author);
    }
}
