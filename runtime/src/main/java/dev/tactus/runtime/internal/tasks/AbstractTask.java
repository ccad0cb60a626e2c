package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Task;
import dev.tactus.runtime.internal.turn.ThreadGuard;

/** What every task has: it is counted from its start to its end, and may be cancelled in between. */
abstract class AbstractTask implements Task {
    final TaskView view;
    final TaskQueue queue;
    final Class<?> author;
    private boolean active = true;

    AbstractTask(TaskView view, Class<?> author) {
        this.view = view;
        this.queue = view.queue;
        this.author = author;
    }

    /** Returns whether it was between two steps, and so has to be unwound. */
    abstract boolean stopWaiting();

    /** Gives up what a task that was cancelled while it waited still holds. */
    void unwind() throws Throwable {}

    /** Lets go of its code once it has ended, since the game may keep the handle for long. */
    void release() {}

    /** Whether {@link #unwind} would run code of the game. */
    boolean runsGameWhenCancelled() {
        return false;
    }

    /** Counts it, or throws if it may not start now. The caller has entered the queue. */
    final void activate() {
        view.requireOpen();
        queue.active.add(this);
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
        boolean waiting = stopWaiting();
        end();
        if (waiting) {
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

    final void end() {
        active = false;
        queue.active.remove(this);
        release();
    }

    final String name() {
        return queue.nameOf(author);
    }
}
