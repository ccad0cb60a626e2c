package dev.tactus.runtime;

import dev.tactus.EntryMethod;
import java.util.List;

/**
 * An engine that owns its systems, and lets a dispatcher decide when they run. A root has at most one as a resource.
 * The classes of type {@code S} that its schedule lists then run on the engine's instances, and the engine's other
 * systems keep their places among them.
 *
 * <p>Put {@link EntryMethod} on the implementing class, to name the method of {@code S} that the engine's own loop
 * calls. A dispatcher calls the methods below from the thread that drives it, and a game does not call them.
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
     * listeners fires an event, the handlers come here from inside that code, and must count as part of it.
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

    /** Says where the parallel loops of the systems that run from now on get their threads. See {@link EntityLoop}. */
    default void useWorkers(WorkerSource source) {}
}
