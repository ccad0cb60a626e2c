package dev.tactus.runtime;

import org.jetbrains.annotations.Nullable;

/**
 * A system or a phase of an {@link Instrumented} dispatcher, or code that the game has handed to it.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Node {
    /**
     * What a node stands for. All kinds after the first two are dynamic: {@link Instrumented#nodes} lacks them, and
     * only a listener that {@link Listener#hearsDynamicNodes asks} hears of them. One dynamic node stands for all the
     * code of its kind and phase that one class holds, lambdas included, or that is bound under one name. Past 1,000
     * classes and names, the rest share nodes named {@code others}.
     */
    enum Kind {
        /** A phase of the schedule. */
        PHASE,
        /** A system of the schedule. */
        SYSTEM,
        /** A system that the {@link SystemHost} has and the schedule does not list. It has no parent. */
        UNLISTED,
        /** The callbacks of an open phase. */
        CALLBACK,
        /** The subscribers of an open event. It has no parent. */
        SUBSCRIBER,
        /** Tasks, each from one wait to the next. */
        TASK,
        /** An {@code Around} method of a whole phase, with all that it wraps inside it. It has no parent. */
        WRAPPER,
        /**
         * The actions of {@link Dispatcher#afterFrame}, which listeners hear before the frame ends. One that runs a frame
         * or closes the dispatcher is heard until then. It has no parent.
         */
        ACTION,
        /** The method of a {@code RunIf} or {@code SkipIf}, for all that it gates. It has no parent. */
        CONDITION,
        /** The changes that one system, task or callback has handed to {@link Deferred}, as they apply. It has no parent. */
        DEFERRED,
        /** A {@link SteppingHost}'s blend of one system, which follows its fixed steps. It has no parent. */
        BLEND;

        /** Whether nodes of this kind appear only while the game runs. */
        public boolean isDynamic() {
            return this != PHASE && this != SYSTEM;
        }
    }

    /** The qualified name, like {@code com.acme.Movement.steer} or {@code com.acme.Door (task)}. */
    String name();

    /**
     * Its place in {@link Instrumented#nodes}, for keeping figures in an array. Dynamic nodes take the numbers after
     * those, in the order in which they are first reached.
     */
    int index();

    /** What it stands for. */
    Kind kind();

    /** The phase that it is in, or null at the top of a group. */
    @Nullable
    Node parent();

    /** Whether it is a phase, and not a system. */
    boolean isPhase();

    /** Whether it is a system that runs beside others: a parallel or an overlapped one. */
    boolean isConcurrent();

    /** Whether it belongs to the frame, and not to start-up, shutdown, an event or a state change. */
    boolean isInFrame();
}
