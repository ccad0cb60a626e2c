package dev.tactus.runtime.internal.flow;

import dev.tactus.States;

/** One {@link States} machine: the state that it is in, and the change that is waiting. */
public final class StateMachine {
    /** Runs the groups of a state change. */
    public interface Handlers {
        void exitState(Class<?> state);

        void enterState(Class<?> state);
    }

    final Class<?>[] states;
    private Class<?> current;
    private Class<?> requested;
    private Class<?> target;
    private boolean exited = true;

    /** It starts in the first of its states. */
    StateMachine(Class<?>... states) {
        this.states = states;
        current = states[0];
        requested = current;
        target = current;
    }

    public boolean isIn(Class<?> state) {
        return current == state;
    }

    void request(Class<?> state) {
        requested = state;
    }

    /** Fixes this frame's change, so that one which a handler asks for waits for the next. */
    void latch() {
        if (!exited) {
            target = requested;
        }
    }

    /** Each half is marked as done before it runs, so after a throw it is spent and the other half still waits. */
    void change(Handlers handlers) {
        if (!exited && target != current) {
            exited = true;
            handlers.exitState(current);
        }
        if (exited) {
            exited = false;
            current = target;
            handlers.enterState(current);
        }
    }
}
