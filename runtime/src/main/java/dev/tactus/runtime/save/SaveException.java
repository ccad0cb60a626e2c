package dev.tactus.runtime.save;

import org.jspecify.annotations.Nullable;

/** A save could not be made or restored. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Takes a message that names the part, and what that part threw, if anything. */
    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
