package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.BlockingScript;
import dev.tactus.runtime.ResultHandler;
import dev.tactus.runtime.Script;
import dev.tactus.runtime.SteppedTask;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.internal.GwtIncompatible;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** {@link Tasks} on one clock, and within some states. Each view keeps those that are made from it. */
final class TaskView implements Tasks {
    final TaskQueue queue;
    final TaskClock clock;
    final List<Class<?>> states;
    private final Map<Class<?>, TaskView> narrower = new HashMap<>();
    private @Nullable TaskView onGameClock;

    TaskView(TaskQueue queue, TaskClock clock, List<Class<?>> states) {
        this.queue = queue;
        this.clock = clock;
        this.states = states;
    }

    void requireOpen() {
        queue.requireOpen();
        for (int i = 0; i < states.size(); i++) {
            if (!queue.takesTasks(states.get(i))) {
                throw new IllegalStateException(
                        "Cannot start a task of " + states.get(i).getName()
                                + " outside that state. Start it from the state's @OnEnter or later, or leave whileIn out.");
            }
            queue.scopes.add(states.get(i));
        }
    }

    @Override
    public Task spawn(Runnable action) {
        return new ScriptTask(this, action).start(0);
    }

    @Override
    public Task delay(double seconds, Runnable action) {
        long wait = queue.waitTicks(seconds);
        return new ScriptTask(this, action).start(wait);
    }

    @Override
    public Task afterFrames(int count, Runnable action) {
        long wait = WaitingTask.inFrames(count);
        return new ScriptTask(this, action).start(wait);
    }

    @Override
    public Task script(Script script) {
        return new ScriptTask(this, script).start(0);
    }

    @Override
    @GwtIncompatible
    public Task blockingScript(ThreadFactory threads, BlockingScript script) {
        return new BlockingTask(this, threads, script).start(0);
    }

    @Override
    public <T> Task async(Executor executor, Callable<? extends T> work, ResultHandler<? super T> then) {
        return new AsyncTask<T>(this, work, then).startOn(executor);
    }

    @Override
    public SteppedTask stepped(Class<?> author, Runnable whenCancelled) {
        queue.enter(ThreadGuard.Purpose.COMMAND);
        try {
            SteppingTask task = new SteppingTask(this, author, whenCancelled);
            task.activate();
            return task;
        } finally {
            queue.leave();
        }
    }

    @Override
    public Tasks whileIn(Class<?> state) {
        // Asked only so that a class which is no state is refused here.
        queue.takesTasks(state);
        synchronized (narrower) {
            TaskView view = states.contains(state) ? this : narrower.get(state);
            if (view == null) {
                List<Class<?>> more = new ArrayList<>(states);
                more.add(state);
                view = new TaskView(queue, clock, more);
                narrower.put(state, view);
            }
            return view;
        }
    }

    @Override
    public Tasks onGameClock() {
        if (onGameClock == null) {
            onGameClock = clock.equals(queue.game) ? this : new TaskView(queue, queue.game, states);
        }
        return onGameClock;
    }

    @Override
    public int activeCount() {
        return queue.active.size();
    }

    @Override
    public void setMinimumWait(double seconds) {
        queue.configure(() -> queue.minimumWait = Ticks.of(seconds, "The minimum wait"));
    }

    @Override
    public void setBudget(double seconds) {
        queue.configure(() -> queue.budget.setSeconds(seconds));
    }

    @Override
    public void setTimeSource(TimeSource source) {
        queue.configure(() -> {
            queue.timeSource = Objects.requireNonNull(source, "The time source is null.");
            queue.budget.reset();
        });
    }
}
