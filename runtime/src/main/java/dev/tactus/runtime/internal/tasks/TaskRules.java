package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.ticks.Ticks;

/** The settings and counts that the tasks of both clocks share. */
final class TaskRules {
    final Failures failures;
    final Budget budget = new Budget();
    long minimumWait = Ticks.PER_SECOND * 3 / 100;
    int active;
    boolean closed;

    /** How many waits have begun. Each takes the next number, which orders equal deadlines. */
    long tickets;

    TaskRules(Failures failures) {
        this.failures = failures;
    }

    long waitTicks(double seconds) {
        return Math.max(minimumWait, Ticks.of(seconds, "The wait"));
    }
}
