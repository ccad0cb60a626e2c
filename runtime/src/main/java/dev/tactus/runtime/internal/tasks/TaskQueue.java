package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.GameTime;
import org.jspecify.annotations.Nullable;

/** The tasks of one dispatcher: {@link Tasks} on real time, and the pass that resumes those of both clocks. */
public final class TaskQueue extends ClockTasks implements AutoCloseable {
    private final GameTime gameTime;
    private final ClockTasks game;

    /** Whether the budget or a throw cut the last round short. */
    private boolean unfinished;

    public TaskQueue(Clocks clocks, Failures failures) {
        super(clocks.real, new TaskRules(failures));
        this.gameTime = clocks.game;
        this.game = new ClockTasks(clocks.game, rules);
    }

    @Override
    public Tasks onGameClock() {
        return game;
    }

    /** Runs what was left over, and then what is due now. */
    public void resume() {
        if (rules.active == 0) {
            return;
        }
        // Taken before any task runs: what they start waits for the next pass, so that this one ends.
        long tickets = rules.tickets;
        rules.budget.reset();
        if (!unfinished || finishRound()) {
            sleepers.beginRound(tickets);
            game.sleepers.beginRound(tickets);
            unfinished = true;
            unfinished = !finishRound();
        }
    }

    private boolean finishRound() {
        for (Sleeper task = nextDue(); task != null; task = nextDue()) {
            if (!rules.budget.allowsAnother()) {
                return false;
            }
            task.resume();
        }
        return true;
    }

    /** Deadlines on two clocks are compared by how long ago they passed. */
    private @Nullable Sleeper nextDue() {
        Sleeper first = sleepers.due();
        Sleeper second = gameTime.isRunning() ? game.sleepers.due() : null;
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        long lead = sleepers.overdue(first) - game.sleepers.overdue(second);
        return lead > 0 || (lead == 0 && first.ticket < second.ticket) ? first : second;
    }

    /** Cancels every task, even if the unwinding of one throws. */
    @Override
    public void close() {
        rules.closed = true;
        Throwable failure = cancelAll(game.sleepers, cancelAll(sleepers, null));
        if (failure != null) {
            throw Failures.unchecked("A task", failure);
        }
    }

    private static @Nullable Throwable cancelAll(Sleepers sleepers, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Sleeper task = sleepers.first(); task != null; task = sleepers.first()) {
            try {
                task.stop();
            } catch (Throwable e) {
                failure = Failures.first(failure, e);
            }
        }
        return failure;
    }
}
