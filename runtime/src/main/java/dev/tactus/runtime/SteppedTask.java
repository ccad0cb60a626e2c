package dev.tactus.runtime;

/**
 * A task whose owner lines its steps up one by one. It is what a library of coroutines, such as {@code tactus-kotlin},
 * is built on. Steps run in {@code ResumeTasks}, on the task's clock. What one throws follows the error policy, and the
 * task goes on until {@link #finish}.
 *
 * <p>Once the task is cancelled, the steps of {@link #stepSoon} let it unwind. They run before its state's
 * {@code @OnExit} systems or a restore, and after that in any pass, paused or not. Closing the dispatcher runs them
 * until the task has finished, and reports one that has not within ten seconds.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface SteppedTask extends Task {
    /** Runs a step as {@link Tasks#delay} would, but with no minimum wait. Only the handle cancels it. */
    Task stepAfter(double seconds, Runnable step);

    /**
     * Runs a step in this pass or else the next, before the waits that are due there. Any thread may call this. A chain
     * of steps that each ask for another is cut after 10,000, and goes on once those waits have ended.
     */
    void stepSoon(Runnable step);

    /** Says, from a step, that the task has ended or has unwound. */
    void finish();
}
