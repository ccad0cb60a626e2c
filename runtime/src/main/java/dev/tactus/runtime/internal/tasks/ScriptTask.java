package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.Script;

/** A task that calls a {@link Script} after each of its waits. */
final class ScriptTask extends Sleeper {
    private final Script script;

    ScriptTask(Sleepers sleepers, TaskRules rules, Script script) {
        super(sleepers, rules, script);
        this.script = script;
    }

    @Override
    long step(double waited) {
        double wait = script.resume(waited);
        if (wait == Script.DONE) {
            return END;
        }
        if (wait < 0) {
            throw new IllegalArgumentException(
                    "The script asked to wait " + wait + " s. Return 0 or more, or Script.DONE to end it.");
        }
        return rules.waitTicks(wait);
    }
}
