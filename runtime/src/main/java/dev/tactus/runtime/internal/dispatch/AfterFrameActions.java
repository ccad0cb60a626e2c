package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.turn.Errors;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The actions that wait for the end of a dispatcher's outermost call. */
final class AfterFrameActions {
    private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();
    private final Errors errors;

    /** How many of the actions, at the end of the queue, come from the call that is under way. */
    private int ofThisCall;

    private boolean running;

    AfterFrameActions(Errors errors) {
        this.errors = errors;
    }

    void add(Runnable action) {
        waiting.add(action);
        ofThisCall++;
    }

    /** Whether the calls that end now were made by an action. */
    boolean areRunning() {
        return running;
    }

    /** A call that threw has left the game half changed, so its actions are dropped: one might save that game. */
    void callEnded(@Nullable Throwable thrown) {
        if (thrown != null && ofThisCall > 0) {
            thrown.addSuppressed(new IllegalStateException("The call threw and left the game half changed, so its "
                    + ofThisCall + " afterFrame action" + (ofThisCall == 1 ? " was" : "s were") + " dropped."));
            for (; ofThisCall > 0; ofThisCall--) {
                waiting.removeLast();
            }
        }
        ofThisCall = 0;
    }

    /** Runs every action under the error policy, and returns the first failure. */
    @Nullable
    Throwable runAll(@Nullable Throwable earlier) {
        Throwable failure = earlier;
        boolean nested = running;
        running = true;
        while (!waiting.isEmpty()) {
            try {
                run(waiting.remove());
            } catch (Throwable e) {
                failure = Throwables.first(failure, e);
            }
        }
        running = nested;
        return failure;
    }

    private void run(Runnable action) {
        try {
            action.run();
        } catch (Throwable e) {
            errors.report("An afterFrame action", null, e);
        }
    }
}
