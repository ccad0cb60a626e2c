package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The actions that wait for the end of a dispatcher's outermost call. */
final class AfterFrameActions {
    private final ArrayDeque<Runnable> waiting = new ArrayDeque<>();
    private final CallStack calls;

    /** How many of the actions, at the end of the queue, come from the call that is under way. */
    private int ofThisCall;

    private boolean running;

    AfterFrameActions(CallStack calls) {
        this.calls = calls;
    }

    void add(Runnable action) {
        waiting.add(action);
        ofThisCall++;
        Hooks hooks = calls.hooks();
        if (hooks != null) {
            hooks.awaitActions();
        }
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
        boolean done = false;
        while (!done || !waiting.isEmpty()) {
            done = waiting.isEmpty();
            try {
                if (done) {
                    endForListeners();
                } else {
                    run(waiting.remove());
                }
            } catch (Throwable e) {
                failure = Throwables.first(failure, e);
            }
        }
        running = nested;
        return failure;
    }

    /** Listeners hear the end of the action under way, and of the frame that left it. */
    void endForListeners() {
        Hooks hooks = calls.hooks();
        if (hooks != null) {
            hooks.endActions();
        }
    }

    private void run(Runnable action) {
        Hooks hooks = calls.hooks();
        try {
            if (hooks != null) {
                hooks.beginAction(action);
            }
            action.run();
        } catch (Throwable e) {
            calls.errors.report("An afterFrame action", null, e);
        }
    }
}
