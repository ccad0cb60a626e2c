package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.states.StateMachines;
import dev.tactus.runtime.internal.turn.Errors;

/** What a change of state does beyond its machine: it ends tasks, drops events, and runs groups as calls. */
final class Transitions implements StateMachines.Handlers {
    private final AbstractDispatcher dispatcher;

    Transitions(AbstractDispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    @Override
    public void exit(Class<?> state) {
        Throwable failure = null;
        dispatcher.calls.begin();
        try {
            if (dispatcher.taskQueue != null) {
                dispatcher.taskQueue.cancelThoseIn(state);
                dispatcher.calls.commit("A task");
            }
        } catch (Throwable e) {
            failure = e;
        }
        try {
            dispatcher.runExit(state);
        } catch (Throwable e) {
            failure = Errors.first(failure, e);
        }
        Errors.rethrow("A system", dispatcher.calls.end(failure));
    }

    @Override
    public void restart(Class<?> state) {
        if (dispatcher.mail != null && dispatcher.mail.queues != null) {
            dispatcher.mail.queues.clearThoseIn(state);
        }
    }

    @Override
    public void enter(Class<?> state) {
        Throwable failure = null;
        dispatcher.calls.begin();
        try {
            dispatcher.runEnter(state);
        } catch (Throwable e) {
            failure = e;
        }
        Errors.rethrow("A system", dispatcher.calls.end(failure));
    }
}
