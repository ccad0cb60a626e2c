package dev.tactus.runtime;

import dev.tactus.ErrorPolicy;
import dev.tactus.FixedStep;
import dev.tactus.Pausable;
import dev.tactus.PhaseType;
import dev.tactus.Schedule;
import dev.tactus.SerialOnly;
import dev.tactus.Toggle;

/**
 * Runs a schedule. The processor writes one for each {@link Schedule} root, and gives it {@code fire(E)},
 * {@code fire(E, dt)}, {@code post(E)} and {@code postAfter(seconds, E)} for each event.
 *
 * <p>Threads may take turns between calls, and any thread may post and ask questions. Any other call that finds another
 * thread inside is an {@link IllegalStateException} that changes nothing. But frames, {@code fire} and {@code close}
 * wait for another thread's save, and every call waits for a command that runs no code of the game, such as
 * {@link #setState}.
 *
 * <p>Times are in seconds. One that is negative, not finite or too large is an {@link IllegalArgumentException} that
 * changes nothing, as is a phase, state or target that the schedule lacks. Once closed, a dispatcher answers questions,
 * and refuses the rest with an {@link IllegalStateException}. Wherever a call takes a target, a bundle stands for its
 * members.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@SerialOnly
public interface Dispatcher extends AutoCloseable {
    /**
     * Runs one frame: {@link #beginFrame}, and then the frame's phase.
     *
     * @throws IllegalStateException inside a frame
     */
    void frame(double dt);

    /**
     * Runs start-up if it is due, fires posted events, changes states, and then advances the clocks. A game that runs
     * its frame in parts follows this with {@link #run}.
     */
    void beginFrame(double dt);

    /**
     * Runs one phase, under the conditions and clock of its ancestors. A phase that is empty or excluded does nothing.
     *
     * @throws IllegalStateException before any {@link #beginFrame}, or inside a frame
     * @throws IllegalArgumentException if the phase is beneath an interval or a fixed step, or belongs to start-up,
     *     shutdown or a state change
     */
    void run(Class<? extends PhaseType> phase);

    /** Runs a frame, and then the phases of each event, leaving out the systems that take the event. */
    void runAll(double dt);

    /**
     * Runs an action when the outermost call into this dispatcher ends, or at once if there is none: in a frame that is
     * run in parts, after this part. That is the moment to save, or to leave a screen. What an action throws follows
     * the {@link ErrorPolicy}, and the others still run. If the call itself throws, the game is half changed, so its
     * actions are dropped and a suppressed exception says so.
     */
    void afterFrame(Runnable action);

    /** The order and timing that the schedule compiled to. */
    Plan plan();

    /** The clock of {@link Pausable} phases. */
    GameClock clock();

    /** Real time, as a system outside any pausable or timed phase sees it. */
    FrameTime time();

    /** Changes the fixed step or interval of a phase, or of each timed system of a class, from its next pass. */
    void setInterval(Class<?> target, double seconds);

    /** Changes the fixed step or interval of one system, from its next pass. */
    void setInterval(Class<?> target, String method, double seconds);

    /**
     * Drops the time that the fixed step or interval of a phase, or of each timed system of a class, has built up, and
     * arms {@code immediately} and {@code offset} again. Its rate, elapsed time and dropped steps stay.
     */
    void resetTimer(Class<?> target);

    /** As {@link #resetTimer(Class)}, for one system. */
    void resetTimer(Class<?> target, String method);

    /** How many steps a {@link FixedStep} phase, or the systems of a class, have dropped to keep to their limit. */
    long droppedSteps(Class<?> target);

    /**
     * Switches a {@link Toggle} phase, or each such system of a class, from the next time that it is reached. Under
     * {@code DISABLE}, the class may also be that of a {@link SystemHost}'s unlisted system, or have no {@link Toggle}.
     * Otherwise a target without one is an {@link IllegalArgumentException}.
     */
    void setEnabled(Class<?> target, boolean on);

    /** Switches one {@link Toggle} system, from the next time that it is reached. */
    void setEnabled(Class<?> target, String method, boolean on);

    /** Whether a {@link Toggle} phase, or every such system of a class, is switched on. */
    boolean isEnabled(Class<?> target);

    /** Whether one {@link Toggle} system is switched on. */
    boolean isEnabled(Class<?> target, String method);

    /**
     * Moves a state machine to a state in the next {@link #beginFrame}. The last call before then wins, and asking for
     * the current state runs nothing. Asking for a sub-state asks for its parents too, and a later request that leaves
     * a parent drops both. A real change makes a fixed step that asks for it the last of its pass.
     */
    void setState(Class<?> state);

    /**
     * As {@link #setState}, but the state is exited and entered even if it is current. Its sub-states begin again, and
     * the events that are queued for its handlers are dropped. A {@code setState} of the same state does not undo this.
     */
    void restartState(Class<?> state);

    /** Whether its machine is in this state now. */
    boolean inState(Class<?> state);

    /**
     * Runs a callback in an {@link Schedule#open} phase, before the first compiled child of higher priority. Equal
     * priorities run in the order that they were bound. One bound while the phase runs starts in its next pass.
     *
     * @throws IllegalArgumentException if the name is bound already, in any phase
     */
    void bind(Class<? extends PhaseType> phase, String name, int priority, Callback callback);

    /** Removes a bound callback at once, and returns whether there was one of this name. */
    boolean unbind(String name);

    /** Runs a callback at the end of an {@link Schedule#open} phase, newest first. */
    Connection connect(Class<? extends PhaseType> phase, Callback callback);

    /**
     * Adds a handler of an {@link Schedule#open} event and its subtypes. An event's subscribers run oldest first, after
     * all its compiled handlers that have no queue. One that is added while an event is delivered misses that event.
     *
     * @param <E> the event class
     * @throws IllegalArgumentException if {@link Schedule#open} does not list this very class
     */
    <E> Connection subscribe(Class<E> event, Subscriber<? super E> subscriber);

    /**
     * Sets who is told of exceptions that the {@link ErrorPolicy} catches. Until then they are printed to {@code
     * System.err}.
     *
     * @throws IllegalStateException if the policy is {@link ErrorPolicy#PROPAGATE}, which catches none
     */
    void setErrorHandler(ErrorHandler handler);

    /**
     * Runs shutdown if start-up ran, and closes what the dispatcher built, last built first. A second call does
     * nothing. From a system, it takes effect when the outermost call returns. From an action of {@link #afterFrame},
     * it runs the remaining actions and closes at once.
     */
    @Override
    void close();
}
