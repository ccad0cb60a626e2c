package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.SteppedTask;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.Objects;

/** A {@link SteppedTask}. It is counted and cancelled as any task is, but only its steps wait and run. */
final class SteppingTask extends AbstractTask implements SteppedTask {
    private final StepQueue steps;
    private final Runnable whenCancelled;
    private boolean cancelled;

    SteppingTask(TaskView view, Class<?> author, Runnable whenCancelled) {
        super(view, Objects.requireNonNull(author, "The author is null."));
        this.steps = queue.steps();
        this.whenCancelled = Objects.requireNonNull(whenCancelled, "The action is null.");
    }

    @Override
    public Task stepAfter(double seconds, Runnable action) {
        long wait = Ticks.of(seconds, "The wait");
        Step step = new Step(action);
        queue.enter(ThreadGuard.Purpose.COMMAND);
        step.sleep(wait);
        queue.leave();
        return step;
    }

    @Override
    public void stepSoon(Runnable action) {
        steps.add(new Step(action));
    }

    @Override
    public void finish() {
        queue.enter(ThreadGuard.Purpose.COMMAND);
        end();
        steps.unwinding.remove(this);
        queue.leave();
    }

    @Override
    public double remaining() {
        return 0;
    }

    @Override
    boolean stopWaiting() {
        return isActive();
    }

    @Override
    boolean runsGameWhenCancelled() {
        return true;
    }

    @Override
    void unwind() {
        cancelled = true;
        steps.unwinding.add(this);
        whenCancelled.run();
    }

    /** It waits and runs as a task does, but is not counted as one. */
    final class Step extends WaitingTask {
        private final Runnable action;

        Step(Runnable action) {
            super(SteppingTask.this.view, SteppingTask.this.author);
            this.action = Objects.requireNonNull(action, "The step is null.");
        }

        boolean unwinds() {
            return cancelled;
        }

        @Override
        long step(double waited) {
            action.run();
            return END;
        }
    }
}
