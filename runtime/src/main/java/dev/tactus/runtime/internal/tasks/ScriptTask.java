package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Script;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A task that calls a {@link Script} after each of its waits, or an action once. */
final class ScriptTask extends WaitingTask {
    private @Nullable Script script;

    ScriptTask(TaskView view, Script script) {
        super(view, script);
        this.script = script;
    }

    ScriptTask(TaskView view, Runnable action) {
        super(view, action);
        script = waited -> {
            action.run();
            return Script.DONE;
        };
    }

    @Override
    long step(double waited) {
        double wait = Objects.requireNonNull(script).resume(waited);
        if (wait == Script.DONE) {
            return END;
        }
        if (wait == Script.NEXT_FRAME) {
            return 0;
        }
        if (wait < 0) {
            throw new IllegalArgumentException(
                    "The script asked to wait " + wait + " s. Return 0 or more, Script.NEXT_FRAME or Script.DONE.");
        }
        return queue.waitTicks(wait);
    }

    @Override
    void release() {
        script = null;
    }
}
