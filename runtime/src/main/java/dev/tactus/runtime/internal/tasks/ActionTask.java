package dev.tactus.runtime.internal.tasks;

/** A task that runs once. */
final class ActionTask extends Sleeper {
    private final Runnable action;

    ActionTask(Sleepers sleepers, TaskRules rules, Runnable action) {
        super(sleepers, rules, action);
        this.action = action;
    }

    @Override
    long step(double waited) {
        action.run();
        return END;
    }
}
