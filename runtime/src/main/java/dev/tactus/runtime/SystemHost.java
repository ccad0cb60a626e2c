package dev.tactus.runtime;

import dev.tactus.EntryMethod;
import java.util.List;

/**
 * An engine that owns its systems, and lets a dispatcher decide when they run. A root has at most one as a resource.
 *
 * <p>A class of type {@code S} that the schedule lists is <em>hosted</em>. It stands for the engine's system of that
 * class, or else for its only one of a subclass, and a system that fits two listed classes belongs to the nearer. While
 * the engine lacks the system, it is skipped, a condition on it is false, and taking it as a parameter is an
 * {@link IllegalStateException}. Adding or removing a system takes effect at once, and skips or repeats no other. A
 * hosted system cannot be {@code @Parallel} or {@code @Overlapped}.
 *
 * <p>A system that is neither listed nor excluded runs before the next hosted system in the engine's order, or else
 * when the frame ends. A frame that is run in parts ends at the next {@code beginFrame}, {@code frame} or
 * {@code close}. If such a system is added after its place has been passed, it first runs in the next frame, but a
 * hosted system that it adds behind itself runs in the same frame. What it throws follows the error policy, under the
 * name of its class.
 *
 * <p>A save holds every system that is {@code Saveable}, and {@code restore} needs the engine to have the same ones.
 * The build, or else {@code save}, refuses a system that {@linkplain #keepsTimer keeps a timer}, unless it is listed in
 * {@code unsaved}. It also holds the {@linkplain #isSwitchedOn engine's own switch} of each system that is not listed
 * there.
 *
 * <p>To implement this, put {@link EntryMethod} on the class, to name the method of {@code S} that the engine's own
 * loop calls. A dispatcher calls the methods below from the thread that drives it, and a game does not call them. For a
 * system whose entities run on every core, keep an {@link EntityLoop}, and run it on what {@link #useWorkers} gives. If
 * systems have fixed steps of their own, implement {@link SteppingHost}.
 *
 * @param <S> the base type of the engine's systems
 */
public interface SystemHost<S> {
    /** Gives the threads that a dispatcher has for parallel loops. */
    interface WorkerSource {
        /** The root's pool, or else one that the dispatcher makes when first asked. */
        Workers workers();
    }

    /** The systems that the engine has now, in its own order. This is asked often, so return a view and not a copy. */
    List<? extends S> hostedSystems();

    /** Whether the engine has this system switched on. It is asked once before each call. */
    boolean mayRun(S system);

    /** Calls the entry method of a system that the schedule does not list, from inside {@link #runAsSystem}. */
    void runSystem(S system, float dt);

    /**
     * Runs any serial system as the engine's own loop would: with the engine showing this {@code dt}, and with the
     * changes that it holds back applied afterwards, even if the call throws. When a system or one of the engine's
     * listeners fires an event, the handlers come here from inside that code, and must count as part of it. Tasks and
     * callbacks run between systems, where the engine shows the frame's {@code dt}.
     */
    void runAsSystem(float dt, Runnable call);

    /** A frame of this length begins. */
    default void frameBegins(float dt) {}

    /** Every system of the frame has run. A frame that ends with an exception does not get here. */
    default void frameEnds() {}

    /** Applies the changes that the engine holds back, before a save and during a restore. */
    default void applyChanges() {
        runAsSystem(0, () -> {});
    }

    /** Whether the engine keeps a timer of its own for this system, which no save can hold. */
    default boolean keepsTimer(S system) {
        return false;
    }

    /** What a save holds of the engine's own switch for this system. Unlike {@link #mayRun}, it must change nothing. */
    default boolean isSwitchedOn(S system) {
        return true;
    }

    /** Flips that switch. A restore calls this before it reads the game, and again for what that reading changed. */
    default void setSwitchedOn(S system, boolean on) {}

    /** Says where the parallel loops of the systems that run from now on get their threads. See {@link EntityLoop}. */
    default void useWorkers(WorkerSource source) {}
}
