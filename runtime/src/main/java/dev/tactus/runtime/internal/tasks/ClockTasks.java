package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.BlockingScript;
import dev.tactus.runtime.Script;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import dev.tactus.runtime.TimeSource;
import dev.tactus.runtime.internal.ticks.Ticks;
import dev.tactus.runtime.internal.time.Timeline;
import java.util.concurrent.ThreadFactory;

/** {@link Tasks} on one clock. */
class ClockTasks implements Tasks {
    final TaskRules rules;
    final Sleepers sleepers;

    ClockTasks(Timeline clock, TaskRules rules) {
        this.rules = rules;
        this.sleepers = new Sleepers(clock);
    }

    @Override
    public final Task spawn(Runnable action) {
        return new ActionTask(sleepers, rules, action).start(0);
    }

    @Override
    public final Task delay(double seconds, Runnable action) {
        return new ActionTask(sleepers, rules, action).start(rules.waitTicks(seconds));
    }

    @Override
    public final Task script(Script script) {
        return new ScriptTask(sleepers, rules, script).start(0);
    }

    @Override
    public final Task blockingScript(ThreadFactory threads, BlockingScript script) {
        return new BlockingTask(sleepers, rules, threads, script).start(0);
    }

    @Override
    public Tasks onGameClock() {
        return this;
    }

    @Override
    public final int activeCount() {
        return rules.active;
    }

    @Override
    public final void setMinimumWait(double seconds) {
        rules.minimumWait = Ticks.of(seconds, "The minimum wait");
    }

    @Override
    public final void setBudget(double seconds) {
        rules.budget.setSeconds(seconds);
    }

    @Override
    public final void setTimeSource(TimeSource source) {
        rules.budget.setSource(source);
    }
}
