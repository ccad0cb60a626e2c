package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Script;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.internal.ClassNames;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.WeakLink;
import dev.tactus.runtime.internal.states.StateMachines;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.GameTime;
import dev.tactus.runtime.internal.time.Ticks;
import dev.tactus.runtime.internal.time.WallBudget;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tasks of one dispatcher, and the pass that resumes those of both clocks. */
public final class TaskQueue implements AutoCloseable {
    final CallStack calls;

    final TaskClock game;
    final WallBudget budget = new WallBudget(0.1);
    final Set<AbstractTask> active = new LinkedHashSet<>();

    /** The states that tasks have been tied to. */
    final Set<Class<?>> scopes = new HashSet<>();

    TimeSource timeSource = TimeSource.SYSTEM;
    long minimumWait = Ticks.PER_SECOND * 3 / 100;

    /** How many waits have begun. Each takes the next number, which orders equal deadlines. */
    long tickets;

    private final @Nullable StateMachines machines;
    private final GameTime gameTime;
    private final TaskClock real;
    private final Tasks tasks;
    private final Map<Class<?>, String> names = WeakLink.classMap();

    /** Guarded by itself: other threads add to it. */
    private final ArrayDeque<AsyncTask<?>> finished = new ArrayDeque<>();

    /** The waits that began while the time of {@link #unsettledFrame} could still move. They start from its end. */
    private final List<WaitingTask> early = new ArrayList<>();

    private long unsettledFrame;
    private @Nullable StepQueue steps;

    /** Whether the budget or a throw cut the last round short. */
    private boolean unfinished;

    /** Whether this pass has ended a wait. It ends one at least, so that steps cannot starve the timers. */
    private boolean anyResumed;

    private boolean closed;

    public TaskQueue(CallStack calls, Clocks clocks, @Nullable StateMachines machines) {
        this.calls = calls;
        this.machines = machines;
        gameTime = clocks.game;
        real = new TaskClock(clocks.real);
        game = new TaskClock(clocks.game);
        tasks = new TaskView(this, real, Collections.<Class<?>>emptyList());
        gameTime.whenMoved(this::restartEarlyWaits);
    }

    public Tasks tasks() {
        return tasks;
    }

    public int size() {
        return active.size();
    }

    /** The compiler cannot see a handle that is kept inside an element. */
    void enter(ThreadGuard.Purpose purpose) {
        ParallelTurn.requireSerial("start or cancel a task");
        calls.guard.enter(purpose, "start or cancel", "a task");
    }

    void leave() {
        calls.guard.leave();
    }

    void configure(Runnable change) {
        calls.guard.enter(ThreadGuard.Purpose.COMMAND, "change", "the settings of tasks");
        try {
            change.run();
        } finally {
            leave();
        }
    }

    /** Whether tasks that end with this state may start now. Throws if it is no state. */
    boolean takesTasks(Class<?> state) {
        return StateMachines.require(machines, state).takesTasks(state);
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("Cannot start a task: the dispatcher is closed. Build a new one.");
        }
    }

    long waitTicks(double seconds) {
        if (seconds == Script.NEXT_FRAME) {
            throw new IllegalArgumentException(
                    "Script.NEXT_FRAME is only for a Script to return. Call afterFrames or waitFrames with 1.");
        }
        return Math.max(minimumWait, Ticks.of(seconds, "The wait"));
    }

    String nameOf(Class<?> author) {
        String name = names.get(author);
        if (name == null) {
            name = "A task of " + ClassNames.inSource(author.getName());
            names.put(author, name);
        }
        return name;
    }

    void noteSleep(WaitingTask task) {
        long frame = gameTime.unsettledFrame();
        if (frame != 0) {
            if (frame != unsettledFrame) {
                early.clear();
            }
            unsettledFrame = frame;
            early.add(task);
        }
    }

    private void restartEarlyWaits() {
        if (gameTime.unsettledFrame() != unsettledFrame) {
            early.clear();
        }
        for (int i = 0; i < early.size(); i++) {
            early.get(i).restartWait();
        }
    }

    /** Only the thread that is inside the dispatcher calls this. */
    StepQueue steps() {
        if (steps == null) {
            steps = new StepQueue(this);
        }
        return steps;
    }

    void finished(AsyncTask<?> task) {
        synchronized (finished) {
            finished.add(task);
        }
    }

    /** Runs what was left over, and then what is due now. */
    public void resume() {
        real.passes++;
        game.passes += gameTime.runsThisFrame() ? 1 : 0;
        early.clear();
        synchronized (finished) {
            while (!finished.isEmpty()) {
                finished.remove().arrive();
            }
        }
        // Taken before any task runs: what they start waits for the next pass, so that this one ends.
        long asked = tickets;
        budget.reset();
        anyResumed = false;
        if (steps != null) {
            steps.beginPass(gameTime.isRunning());
        }
        if (!unfinished || finishRound()) {
            real.beginRound(asked);
            game.beginRound(asked);
            unfinished = true;
            unfinished = !finishRound();
        }
        if (steps != null) {
            steps.endPass();
        }
    }

    private boolean finishRound() {
        if (nextDue() != null) {
            calls.overlaps.joinExposed();
        }
        for (WaitingTask task = nextAfterSteps(); task != null; task = nextAfterSteps()) {
            if (!budget.allowsAnother(timeSource) && anyResumed) {
                return false;
            }
            anyResumed = true;
            task.resume();
        }
        return true;
    }

    /** What has been woken goes before a wait that is due, or a timeout would drop an event that came in time. */
    private @Nullable WaitingTask nextAfterSteps() {
        if (steps != null && nextDue() != null) {
            steps.resume();
        }
        return nextDue();
    }

    /** Deadlines on two clocks are compared by how long ago they passed. */
    private @Nullable WaitingTask nextDue() {
        WaitingTask first = real.due();
        WaitingTask second = gameTime.isRunning() ? game.due() : null;
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        long lead = real.overdue(first) - game.overdue(second);
        return lead > 0 || (lead == 0 && first.ticket < second.ticket) ? first : second;
    }

    /** Cancels the tasks that end with a state. */
    public void cancelThoseIn(Class<?> state) {
        if (scopes.contains(state)) {
            Throwables.rethrow("A task", cancel(state, null));
        }
    }

    public void cancelAll() {
        Throwables.rethrow("A task", cancelUntilNoneIsLeft());
    }

    /** Also cancels the tasks that the unwinding of others starts, and returns the first failure. */
    private @Nullable Throwable cancelUntilNoneIsLeft() {
        Throwable failure = null;
        while (!active.isEmpty()) {
            failure = cancel(null, failure);
        }
        unfinished = false;
        return failure;
    }

    /** Cancels the tasks of a state, or with null all, and returns the first failure. */
    private @Nullable Throwable cancel(@Nullable Class<?> state, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (AbstractTask task : new ArrayList<>(active)) {
            if (state == null || task.view.states.contains(state)) {
                failure = Throwables.attempt(failure, task::stop);
            }
        }
        return steps == null ? failure : steps.unwind(failure);
    }

    @Override
    public void close() {
        closed = true;
        Throwable failure = cancelUntilNoneIsLeft();
        Throwables.rethrow("A task", steps == null ? failure : steps.close(failure));
    }
}
