package dev.tactus.runtime.internal.tasks;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.internal.AbstractDispatcher;
import dev.tactus.runtime.internal.plan.CompiledPlan;
import java.util.ArrayList;
import java.util.List;

/** What the processor writes for a schedule with tasks, and one event whose handler logs it. */
final class TaskDispatcher extends AbstractDispatcher {
    final TaskQueue tasks = own(new TaskQueue(clocks, failures()));
    final List<Object> log = new ArrayList<>();

    TaskDispatcher() {
        this(ErrorPolicy.PROPAGATE);
    }

    TaskDispatcher(ErrorPolicy policy) {
        super(policy);
        tasks.setBudget(Double.POSITIVE_INFINITY);
    }

    Runnable logs(Object entry) {
        return () -> log.add(entry);
    }

    /** Runs a frame, and returns what was logged since the last. */
    List<Object> step(double dt) {
        frame(dt);
        List<Object> entries = List.copyOf(log);
        log.clear();
        return entries;
    }

    void fire(String event) {
        int token = enterFire(event);
        log.add(event);
        leave(token);
    }

    @Override
    protected void runFrame() {
        tasks.resume();
    }

    @Override
    protected CompiledPlan describe() {
        throw new AssertionError("No test asks for the plan.");
    }
}
