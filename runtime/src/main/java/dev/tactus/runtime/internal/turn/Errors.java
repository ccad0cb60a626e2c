package dev.tactus.runtime.internal.turn;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.ErrorHandler;
import dev.tactus.runtime.SystemException;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.toggles.Switch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Applies a schedule's {@link ErrorPolicy} to what its systems, tasks and callbacks throw. */
public final class Errors {
    private final Map<String, Switch> toggles = new HashMap<>();
    private ErrorPolicy policy = ErrorPolicy.PROPAGATE;
    private @Nullable ErrorHandler handler;

    /** What the handler threw. It ends the frame, so the systems that it passes through are not blamed for it. */
    private @Nullable Throwable escaping;

    Errors() {}

    /** Names the toggle that a system's throw switches off under {@link ErrorPolicy#DISABLE}. */
    public void disableWith(String system, Switch toggle) {
        toggles.put(system, toggle);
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
    public void forgetEscaping() {
        escaping = null;
    }

    /** Rethrows, or tells the handler and returns, as the policy says. Only the driving thread calls this. */
    public void report(String system, @Nullable Object subject, Throwable thrown) {
        if (!catches(thrown)) {
            throw Throwables.unchecked(system, thrown);
        }
        Switch toggle = toggles.get(system);
        if (toggle != null) {
            toggle.fail();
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
    void report(@Nullable List<Failure> failures) {
        if (failures == null) {
            return;
        }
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
                Throwables.first(first, failure.thrown);
            } else {
                firsts.put(failure.system, failure.thrown);
                told.add(failure);
            }
        }
        return told;
    }
}
