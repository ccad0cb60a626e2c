package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.internal.time.Timeline;
import org.jspecify.annotations.Nullable;

/** The waiting tasks of one clock. A wait in frames is a wait of no time that is held back until its pass. */
final class TaskClock {
    /** Their deadlines are times. */
    final TaskHeap timed = new TaskHeap();

    /** Their deadlines are values of {@link #passes}. */
    final TaskHeap counted = new TaskHeap();

    /** How many passes of {@code ResumeTasks} have found this clock running. */
    long passes;

    private final Timeline clock;

    // A round is the tasks that were waiting, and due, when it began.
    private long roundTime;
    private long roundTickets;

    TaskClock(Timeline clock) {
        this.clock = clock;
    }

    long now() {
        return clock.elapsedTicks();
    }

    void beginRound(long tickets) {
        roundTime = now();
        roundTickets = tickets;
        for (WaitingTask task = counted.firstUpTo(passes); task != null; task = counted.firstUpTo(passes)) {
            counted.remove(task);
            task.deadline = task.since;
            timed.add(task);
        }
    }

    /** The next task of the round. A later wait cannot end before the round's time, so it hides none. */
    @Nullable
    WaitingTask due() {
        WaitingTask first = timed.firstUpTo(roundTime);
        return first != null && first.ticket < roundTickets ? first : null;
    }

    long overdue(WaitingTask task) {
        return roundTime - task.deadline;
    }
}
