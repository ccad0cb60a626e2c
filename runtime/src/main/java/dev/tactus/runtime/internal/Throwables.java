package dev.tactus.runtime.internal;

import dev.tactus.runtime.SystemException;
import org.jspecify.annotations.Nullable;

/** Combines and rethrows the failures of steps that must all run. */
public final class Throwables {
    public interface Action {
        void run() throws Exception;
    }

    private Throwables() {}

    /** Returns what to throw in place of {@code thrown}: itself, unless it is checked. Throws an error at once. */
    public static RuntimeException unchecked(String system, Throwable thrown) {
        if (thrown instanceof Error) {
            throw (Error) thrown;
        }
        return thrown instanceof RuntimeException ? (RuntimeException) thrown : new SystemException(system, thrown);
    }

    /** Throws a failure, if there is one. */
    public static void rethrow(String system, @Nullable Throwable failure) {
        if (failure != null) {
            throw unchecked(system, failure);
        }
    }

    /** Runs an action even though an earlier one may have failed, and returns the first failure of the two. */
    public static @Nullable Throwable attempt(@Nullable Throwable earlier, Action action) {
        try {
            action.run();
            return earlier;
        } catch (Throwable e) {
            return first(earlier, e);
        }
    }

    /** Returns the first of two failures, with the second suppressed. */
    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    public static Throwable first(@Nullable Throwable first, Throwable next) {
        if (first != null && first != next) {
            first.addSuppressed(next);
        }
        return first == null ? next : first;
    }
}
