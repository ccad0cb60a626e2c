package dev.tactus.runtime;

/** A script that waits by returning. It runs on the frame's thread, on any platform. */
public interface Script {
    /** What {@link #resume} returns to end the script. */
    double DONE = Double.NEGATIVE_INFINITY;

    /**
     * Runs up to the next wait.
     *
     * @param waited the seconds that really passed since the last call, or at first since the script was started
     * @return the seconds to wait, or {@link #DONE}
     */
    double resume(double waited);
}
