package dev.tactus.runtime;

import dev.tactus.Pausable;
import dev.tactus.SerialOnly;

/**
 * The clock of {@link Pausable} phases: real time, capped and then scaled. A change holds at once, until a frame
 * reaches its first pausable phase or system or, in a schedule that has tasks, {@code ResumeTasks}. For the rest of
 * that frame a change waits, so what has begun always finishes. A frame that is run in parts ends when the next begins.
 *
 * <p>Do not implement this interface: it may gain methods.
 */
@SerialOnly
public interface GameClock {
    /**
     * Skips pausable phases. No time builds up meanwhile. A fixed step that pauses its own clock is the last of its
     * pass.
     */
    void pause();

    /** Ends a pause. */
    void resume();

    /** Whether {@link #pause} was called after the last {@link #resume}. */
    boolean isPaused();

    /**
     * Sets the game seconds in a real second, 1 at first. At 0, pausable phases still run, with a {@code dt} of 0.
     *
     * @throws IllegalArgumentException if it is negative, not finite or would overflow the clock
     */
    void setScale(double scale);

    /** The scale that was last set. */
    double scale();

    /**
     * Sets the most real time that one frame may add. At first that is 0.25 s or one tick of a slower {@link GameLoop}.
     * A schedule with a {@link SystemHost} starts with no cap.
     *
     * @throws IllegalArgumentException if it is negative, not finite or would overflow the clock
     */
    void setMaxDelta(double seconds);
}
