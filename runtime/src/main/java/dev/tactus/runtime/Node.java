package dev.tactus.runtime;

import org.jetbrains.annotations.Nullable;

/**
 * A system or a phase of an {@link Instrumented} dispatcher.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
public interface Node {
    /** The qualified name, like {@code com.acme.Movement.steer}. */
    String name();

    /** Its place in {@link Instrumented#nodes}, for keeping figures in an array. */
    int index();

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
