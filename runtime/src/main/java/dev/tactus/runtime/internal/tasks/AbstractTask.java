package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.Objects;

/** The life of any task: it waits, runs, and then waits again or ends. */
abstract class AbstractTask implements Task {
    static final int NOWHERE = -1;

    /** What {@link #step} returns in place of a wait. */
    static final long END = -1;

    final TaskView view;
    final TaskQueue queue;
    private final Class<?> author;
    private boolean active = true;
    private long since;

    long deadline;
    long ticket;
    int place = NOWHERE;

    AbstractTask(TaskView view, Object body) {
        this.view = view;
        this.queue = view.queue;
        this.author = Objects.requireNonNull(body, "The task is null.").getClass();
    }

    /** Runs up to the next wait, and returns its length in ticks, or {@link #END}. */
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
        sleepFromNow(wait);
        queue.noteSleep(this);
    }

    private void sleepFromNow(long wait) {
        since = view.heap.now();
        deadline = Ticks.add(since, wait);
        view.heap.add(this);
    }

    /** Begins its wait again, now that the frame's time has moved. */
    final void restartWait() {
        if (place != NOWHERE) {
            view.heap.remove(this);
            sleepFromNow(deadline - since);
        }
    }

    final boolean precedes(AbstractTask other) {
        return deadline != other.deadline ? deadline < other.deadline : ticket < other.ticket;
    }

    final void resume() {
        Hooks hooks = queue.calls.hooks();
        if (hooks != null) {
            hooks.beginDynamic(Node.Kind.TASK, author.getName());
        }
        view.heap.remove(this);
        try {
            long wait = step(Ticks.toSeconds(view.heap.now() - since));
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

    final void stop() {
        end();
        if (place != NOWHERE) {
            view.heap.remove(this);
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
        return place == NOWHERE ? 0 : Ticks.toSeconds(Math.max(0, deadline - view.heap.now()));
    }

    private void end() {
        active = false;
        queue.active.remove(this);
        release();
    }

    private String name() {
        return queue.nameOf(author);
    }
}
