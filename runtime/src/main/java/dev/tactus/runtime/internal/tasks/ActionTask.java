package dev.tactus.runtime.internal.tasks;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A task that runs once. */
final class ActionTask extends AbstractTask {
    private @Nullable Runnable action;

    ActionTask(TaskView view, Runnable action) {
        super(view, action);
        this.action = action;
    }

    @Override
    long step(double waited) {
        Objects.requireNonNull(action).run();
        return END;
    }

    @Override
    void release() {
        action = null;
    }
}
