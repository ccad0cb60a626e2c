package dev.tactus.runtime;

import dev.tactus.SerialOnly;

/**
 * The handle of something that was given to {@link Tasks}.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@SerialOnly
public interface Task {
    /**
     * Ends the task, if it has not ended. A waiting {@link BlockingScript} runs its {@code finally} blocks before this
     * returns. A script that cancels itself goes on until its next wait.
     */
    void cancel();

    /** Whether it has neither ended nor been cancelled. */
    boolean isActive();

    /** The seconds that are left of its wait, on its own clock. It is 0 if the task is not waiting for a time. */
    double remaining();
}
