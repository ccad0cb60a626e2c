package dev.tactus.runtime;

/**
 * A host whose systems may have a fixed step of their own, and then blend between two steps once a frame. If a
 * schedule puts such a system into a fixed step of the same length, the dispatcher takes over both parts of its entry
 * method. Beneath any other timer, the first frame refuses it.
 *
 * @param <S> the base type of the engine's systems
 */
public interface SteppingHost<S> extends SystemHost<S> {
    /**
     * The seconds of the system's own step if it blends, and otherwise 0. It is asked in each frame, and only of a
     * system that is beneath a timer.
     *
     * @throws IllegalStateException if the system blends, but its entry method does more than step and blend
     */
    float blendedStepOf(S system);

    /** Runs one step of such a system, from inside {@link #runAsSystem}. */
    void runStep(S system);

    /** Tells such a system how much of the next step has built up, from inside {@link #runAsSystem}. */
    void blend(S system, float alpha);
}
