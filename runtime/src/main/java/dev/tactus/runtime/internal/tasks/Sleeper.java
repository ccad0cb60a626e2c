package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Task;
import dev.tactus.runtime.internal.pool.Lane;
import dev.tactus.runtime.internal.ticks.Ticks;
import java.util.Objects;

/** The life of any task: it waits, runs, and then waits again or ends. */
abstract class Sleeper implements Task {
    static final int NOWHERE = -1;

    /** What {@link #step} returns in place of a wait. */
    static final long END = -1;

    final TaskRules rules;
    private final Sleepers sleepers;
    private final Class<?> author;
    private boolean active;
    private long since;

    long deadline;
    long ticket;
    int place = NOWHERE;

    Sleeper(Sleepers sleepers, TaskRules rules, Object body) {
        this.sleepers = sleepers;
        this.rules = rules;
        this.author = Objects.requireNonNull(body, "The task is null.").getClass();
    }

    /** Runs up to the next wait, and returns its length in ticks, or {@link #END}. */
    abstract long step(double waited) throws Throwable;

    /** Gives up what a task that was cancelled while it waited still holds. */
    void unwind() throws Throwable {}

    final Task start(long wait) {
        checkSerial();
        if (rules.closed) {
            throw new IllegalStateException("Cannot start a task: the dispatcher is closed. Build a new one.");
        }
        active = true;
        rules.active++;
        sleep(wait);
        return this;
    }

    private void sleep(long wait) {
        since = sleepers.now();
        deadline = Ticks.add(since, wait);
        ticket = rules.tickets++;
        sleepers.add(this);
    }

    final boolean precedes(Sleeper other) {
        return deadline != other.deadline ? deadline < other.deadline : ticket < other.ticket;
    }

    final void resume() {
        sleepers.remove(this);
        long wait;
        try {
            wait = step(Ticks.toSeconds(sleepers.now() - since));
        } catch (Throwable e) {
            end();
            report(e);
            return;
        }
        if (active && wait != END) {
            sleep(wait);
        } else {
            end();
        }
    }

    @Override
    public final void cancel() {
        checkSerial();
        stop();
    }

    /** Cancels from any context: a dispatcher that is a parallel element may be closed there. */
    final void stop() {
        end();
        if (place != NOWHERE) {
            sleepers.remove(this);
            try {
                unwind();
            } catch (Throwable e) {
                report(e);
            }
        }
    }

    @Override
    public final boolean isActive() {
        return active;
    }

    /** The race check cannot see a handle that is kept inside an element. */
    private static void checkSerial() {
        Lane.requireSerial("start or cancel a task");
    }

    private void end() {
        if (active) {
            active = false;
            rules.active--;
        }
    }

    private void report(Throwable thrown) {
        // A lambda's class is named after the one that it was written in, and then a number that varies.
        String name = author.getName();
        int lambda = name.indexOf("$$");
        rules.failures.report("A task of " + (lambda < 0 ? name : name.substring(0, lambda)), null, thrown);
    }
}
