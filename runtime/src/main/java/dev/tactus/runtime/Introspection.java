package dev.tactus.runtime;

import java.util.List;

/**
 * What a tool that knows no class of the game can ask of an {@link Instrumented} dispatcher. Any thread may ask. While
 * another thread runs a frame, a count may be a moment old.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Introspection {
    /** The schedule as its JSON report describes it, whether or not the build wrote that file. */
    String scheduleJson();

    /** The states of every machine, with each machine after its parent. */
    List<Class<?>> states();

    /** Whether {@link #setEnabled} can switch this node. */
    boolean hasToggle(Node node);

    /** Whether the node's toggle is on. A node that has none counts as on. */
    boolean isEnabled(Node node);

    /** Whether {@code ErrorPolicy.DISABLE} has switched off this system, listed or not, because it threw. */
    boolean hasFailed(Node node);

    /**
     * As {@link Dispatcher#setEnabled(Class, boolean)}, for one node.
     *
     * @throws IllegalArgumentException if it has no toggle
     */
    void setEnabled(Node node, boolean on);

    /** How many steps the node's own fixed step has dropped, or 0 if it has none. */
    long droppedSteps(Node node);

    /** How many events wait in the queue of a handler, or 0 if the node has none. */
    int queuedEvents(Node node);

    /** How many posted events have yet to be fired, those of {@code postAfter} included. */
    int postedEvents();

    /** How many tasks have started and not ended. */
    int activeTasks();
}
