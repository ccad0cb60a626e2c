package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.events.EventQueues;
import dev.tactus.runtime.internal.states.StateMachines;
import dev.tactus.runtime.internal.tasks.TaskQueue;
import dev.tactus.runtime.internal.turn.CallStack;
import org.jspecify.annotations.Nullable;

/** What a change of state does beyond its machine: it ends tasks, drops events, and runs systems as calls. */
final class Transitions implements StateMachines.Handlers {
    final StateMachines machines = new StateMachines(this);
    private final CompiledSchedule schedule;
    private final CallStack calls;
    private final CallStack.Body<Class<?>> entering;
    private final CallStack.Body<Class<?>> exiting = this::endTasksAndExit;

    // The builder sets those that the schedule uses.
    @Nullable
    TaskQueue tasks;

    @Nullable
    EventQueues queues;

    Transitions(CompiledSchedule schedule, CallStack calls) {
        this.schedule = schedule;
        this.calls = calls;
        entering = schedule::runEnter;
    }

    @Override
    public void exit(Class<?> state) {
        calls.run(exiting, state);
    }

    private void endTasksAndExit(Class<?> state) {
        Throwable failure = null;
        try {
            if (tasks != null) {
                tasks.cancelThoseIn(state);
                calls.turns.commit("A task");
            }
        } catch (Throwable e) {
            failure = e;
        }
        try {
            schedule.runExit(state);
        } catch (Throwable e) {
            failure = Throwables.first(failure, e);
        }
        Throwables.rethrow("A system", failure);
    }

    @Override
    public void dropEvents(Class<?> state, boolean restarts) {
        if (queues != null) {
            queues.clearThoseEndingWith(state, restarts ? null : machines);
        }
    }

    @Override
    public void enter(Class<?> state) {
        calls.run(entering, state);
    }
}
