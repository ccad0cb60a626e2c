package dev.tactus.runtime.internal.turn;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.ErrorHandler;
import dev.tactus.runtime.SystemException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Applies a schedule's {@link ErrorPolicy} to what its systems, tasks and callbacks throw. */
public final class Errors {
    /** Switches off what has thrown under {@link ErrorPolicy#DISABLE}. */
    public interface Disabler {
        void disable(String system);
    }

    private final Disabler disabler;
    private ErrorPolicy policy = ErrorPolicy.PROPAGATE;
    private @Nullable ErrorHandler handler;

    /** What the handler threw. It ends the frame, so the systems that it passes through are not blamed for it. */
    private @Nullable Throwable escaping;

    public Errors(Disabler disabler) {
        this.disabler = disabler;
    }

    public void setPolicy(ErrorPolicy policy) {
        this.policy = policy;
    }

    public boolean disables() {
        return policy == ErrorPolicy.DISABLE;
    }

    public void setHandler(ErrorHandler handler) {
        Objects.requireNonNull(handler, "The error handler is null.");
        if (!catchesAny()) {
            throw new IllegalStateException("This schedule rethrows exceptions, so a handler would never be told of"
                    + " one. Add onError = ErrorPolicy.CONTINUE or DISABLE to its @Schedule.");
        }
        this.handler = handler;
    }

    boolean catchesAny() {
        return policy != ErrorPolicy.PROPAGATE;
    }

    /** Whether {@link #report} would tell the handler of this, and not rethrow it. */
    @SuppressWarnings("ReferenceEquality") // That very exception is meant.
    public boolean catches(Throwable thrown) {
        return catchesAny() && thrown instanceof Exception && thrown != escaping;
    }

    /** Notes that control is back with the game's own loop. */
    void forgetEscaping() {
        escaping = null;
    }

    /** Rethrows, or tells the handler and returns, as the policy says. Only the driving thread calls this. */
    public void report(String system, @Nullable Object subject, Throwable thrown) {
        if (!catches(thrown)) {
            throw unchecked(system, thrown);
        }
        if (disables()) {
            disabler.disable(system);
        }
        // The checked exception of a system inside an @Around had to be wrapped to pass through it.
        boolean wrapped = thrown instanceof SystemException
                && ((SystemException) thrown).system().equals(system)
                && thrown.getCause() instanceof Exception;
        Exception exception = (Exception) (wrapped ? Objects.requireNonNull(thrown.getCause()) : thrown);
        if (handler == null) {
            System.err.println("Tactus: " + system + " threw. To handle this yourself, call setErrorHandler.");
            exception.printStackTrace();
            return;
        }
        try {
            handler.onError(system, subject, exception);
        } catch (RuntimeException e) {
            escaping = e;
            throw e;
        }
    }

    /** Reports each failure that the policy catches, up to the first that it does not, which suppresses the rest. */
    public void report(List<Failure> failures) {
        List<Failure> told = disables() ? oneForEachSystem(failures) : failures;
        for (int i = 0; i < told.size(); i++) {
            try {
                report(told.get(i).system, told.get(i).subject, told.get(i).thrown);
            } catch (RuntimeException | Error e) {
                Failures.suppress(e, told.subList(i + 1, told.size()));
                throw e;
            }
        }
    }

    private List<Failure> oneForEachSystem(List<Failure> failures) {
        Map<String, Throwable> firsts = new HashMap<>();
        List<Failure> told = new ArrayList<>();
        for (Failure failure : failures) {
            Throwable first = firsts.get(failure.system);
            if (first != null && catches(failure.thrown)) {
                first(first, failure.thrown);
            } else {
                firsts.put(failure.system, failure.thrown);
                told.add(failure);
            }
        }
        return told;
    }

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
