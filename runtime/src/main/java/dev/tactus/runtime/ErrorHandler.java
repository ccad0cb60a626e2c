package dev.tactus.runtime;

import dev.tactus.ErrorPolicy;
import org.jetbrains.annotations.Nullable;

/** Is told of each exception that an {@link ErrorPolicy} catches, on the thread that drives the dispatcher. */
public interface ErrorHandler {
    /**
     * Handles one exception. To stop the frame after all, throw.
     *
     * @param system the name of the system, like {@code com.acme.Movement.steer}, or of the task or callback
     * @param subject the element or else the event that it was called with, if any
     * @param exception what it threw, unwrapped
     */
    void onError(String system, @Nullable Object subject, Exception exception);
}
