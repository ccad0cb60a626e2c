package dev.tactus.runtime.internal.flow;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.ErrorHandler;
import dev.tactus.runtime.SystemException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Applies a schedule's {@link ErrorPolicy} to what its systems, tasks and callbacks throw. */
public final class Failures {
    private final ErrorPolicy policy;
    private final Toggles toggles;
    private @Nullable ErrorHandler handler;

    public Failures(ErrorPolicy policy, Toggles toggles) {
        this.policy = policy;
        this.toggles = toggles;
    }

    public ErrorPolicy policy() {
        return policy;
    }

    public void setHandler(ErrorHandler handler) {
        Objects.requireNonNull(handler, "The error handler is null.");
        if (policy == ErrorPolicy.PROPAGATE) {
            throw new IllegalStateException("This schedule rethrows exceptions, so a handler would never be told of"
                    + " one. Add onError = ErrorPolicy.CONTINUE or DISABLE to its @Schedule.");
        }
        this.handler = handler;
    }

    /** Whether {@link #report} would tell the handler of this, and not rethrow it. */
    public boolean catches(Throwable thrown) {
        return policy != ErrorPolicy.PROPAGATE && thrown instanceof Exception;
    }

    /** Rethrows, or tells the handler and returns, as the policy says. Only the driving thread calls this. */
    public void report(String system, @Nullable Object subject, Throwable thrown) {
        if (!catches(thrown)) {
            throw unchecked(system, thrown);
        }
        if (policy == ErrorPolicy.DISABLE) {
            toggles.disable(system);
        }
        // The checked exception of a system inside an @Around had to be wrapped to pass through it.
        boolean wrapped = thrown instanceof SystemException
                && ((SystemException) thrown).system().equals(system)
                && thrown.getCause() instanceof Exception;
        Exception exception = (Exception) (wrapped ? Objects.requireNonNull(thrown.getCause()) : thrown);
        if (handler == null) {
            System.err.println("Tactus: " + system + " threw. To handle this yourself, call setErrorHandler.");
            exception.printStackTrace();
        } else {
            handler.onError(system, subject, exception);
        }
    }

    /** Returns what to throw in place of {@code thrown}: itself, unless it is checked. Throws an error at once. */
    public static RuntimeException unchecked(String system, Throwable thrown) {
        if (thrown instanceof Error) {
            throw (Error) thrown;
        }
        return thrown instanceof RuntimeException ? (RuntimeException) thrown : new SystemException(system, thrown);
    }

    /** Returns the first of two failures, with the second suppressed. */
    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    public static Throwable first(@Nullable Throwable first, Throwable next) {
        if (first == null) {
            return next;
        }
        if (first != next) {
            first.addSuppressed(next);
        }
        return first;
    }
}
