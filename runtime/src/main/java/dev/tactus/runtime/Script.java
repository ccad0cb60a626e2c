package dev.tactus.runtime;

/** A script that waits by returning. It runs on the frame's thread, on any platform. */
public interface Script {
    /** What {@link #resume} returns to end the script. */
    double DONE = Double.NEGATIVE_INFINITY;

    /** What {@link #resume} returns to go on in the next pass of {@code ResumeTasks}, whatever the minimum wait. */
    double NEXT_FRAME = -Float.MAX_VALUE;

    /**
     * Runs up to the next wait.
     *
     * @param waited the seconds that really passed since the last call, or at first since the script was started
     * @return the seconds to wait, {@link #NEXT_FRAME} or {@link #DONE}
     */
    double resume(double waited);
}
