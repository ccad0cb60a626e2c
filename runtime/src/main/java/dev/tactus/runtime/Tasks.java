package dev.tactus.runtime;

import dev.tactus.SerialOnly;
import dev.tactus.runtime.internal.GwtIncompatible;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;

/**
 * Work for later. Tasks run one at a time at the start of {@code ResumeTasks}, earliest deadline first, and equal
 * deadlines in the order that they were asked for. One that is started or starts to wait there runs no sooner than the
 * next pass. One that throws is over, and the schedule's error policy applies.
 *
 * <p>Times are in seconds. One that is negative or not finite is an {@link IllegalArgumentException}. Closing the
 * dispatcher cancels every task, and starting one after that is an {@link IllegalStateException}.
 *
 * <p>A wait that begins in start-up, in a posted event's handler or in a change of state starts once that frame's
 * {@code dt} has been added, so a stall before the wait does not cut it short.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@SerialOnly
public interface Tasks {
    /** Runs an action in the next pass of {@code ResumeTasks}. */
    Task spawn(Runnable action);

    /** Runs an action once this much time has passed, or the minimum wait if that is longer. */
    Task delay(double seconds, Runnable action);

    /**
     * Runs an action in the {@code count}-th pass of {@code ResumeTasks} from now, so 1 is {@link #spawn}. No minimum
     * wait applies, and on the game clock a paused pass does not count. In its pass, its deadline is the time of this
     * call.
     *
     * @throws IllegalArgumentException if the count is less than 1
     */
    Task afterFrames(int count, Runnable action);

    /** Calls a script in the next pass, and again after each wait that it asks for. It needs no thread. */
    Task script(Script script);

    /**
     * Starts a script in the next pass, on a thread of its own so that it can wait in the middle of a method. The frame
     * stands still while the script runs, so it needs no locks. A browser has no threads: there, use {@link #script}.
     *
     * @param threads makes the thread: on JDK 21, {@code Thread.ofVirtual().factory()}
     */
    @GwtIncompatible
    Task blockingScript(ThreadFactory threads, BlockingScript script);

    /**
     * Runs work on an executor, and hands its result to {@code then} in the first pass of {@code ResumeTasks} after it
     * has ended. What the work throws follows the error policy there. Cancelling drops the result. Which frame that is
     * differs from run to run.
     *
     * @param <T> the type of the result
     */
    <T> Task async(Executor executor, Callable<? extends T> work, ResultHandler<? super T> then);

    /**
     * Starts a task that has no steps yet, for a library of coroutines.
     *
     * @param author the class that errors and the profiler name it after
     * @param whenCancelled runs when it is cancelled, on the thread that drives the game
     */
    SteppedTask stepped(Class<?> author, Runnable whenCancelled);

    /**
     * Returns a view whose tasks are cancelled just before this state's {@code @OnExit} systems run. Starting one
     * before the state's {@code @OnEnter} systems, or after that, is an {@link IllegalStateException}.
     *
     * @throws IllegalArgumentException if the schedule lacks the state
     */
    Tasks whileIn(Class<?> state);

    /**
     * Returns a view whose tasks count time on the {@link GameClock}, and do not run while it is paused. The settings
     * below are shared by both clocks.
     */
    Tasks onGameClock();

    /** How many tasks, on either clock, have neither ended nor been cancelled. */
    int activeCount();

    /** Sets the least that later delays and waits last, 0.03 s at first. At 0, a wait of 0 ends in the next pass. */
    void setMinimumWait(double seconds);

    /**
     * Sets the wall time after which a pass starts no more tasks, 0.1 s at first. The rest go first in the next pass,
     * and each pass runs at least one. A saveable dispatcher starts with no budget, so that its runs repeat.
     *
     * @param seconds the budget, or {@link Double#POSITIVE_INFINITY} for none, as a lockstep game needs
     */
    void setBudget(double seconds);

    /** Sets where the budget reads wall time, {@link TimeSource#SYSTEM} at first. */
    void setTimeSource(TimeSource source);
}
