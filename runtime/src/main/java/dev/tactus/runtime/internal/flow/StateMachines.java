package dev.tactus.runtime.internal.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The state machines of one dispatcher. */
public final class StateMachines {
    private final List<StateMachine> machines = new ArrayList<>();
    private final Map<Class<?>, StateMachine> byState = new HashMap<>();

    public StateMachine add(Class<?>... states) {
        StateMachine machine = new StateMachine(states);
        machines.add(machine);
        for (Class<?> state : machine.states) {
            byState.put(state, machine);
        }
        return machine;
    }

    public void request(Class<?> state) {
        machineOf(state).request(state);
    }

    public boolean isIn(Class<?> state) {
        return machineOf(state).isIn(state);
    }

    /** Enters the first state of each machine. */
    public void start(StateMachine.Handlers handlers) {
        for (int i = 0; i < machines.size(); i++) {
            machines.get(i).change(handlers);
        }
    }

    /** Makes the changes that were asked for before this call. */
    public void change(StateMachine.Handlers handlers) {
        for (int i = 0; i < machines.size(); i++) {
            machines.get(i).latch();
        }
        start(handlers);
    }

    private StateMachine machineOf(Class<?> state) {
        StateMachine machine = byState.get(Objects.requireNonNull(state, "The state is null. Give a state's class."));
        if (machine == null) {
            throw new IllegalArgumentException(state.getName() + " is not a state of this schedule. Name it in @States"
                    + " on a type that it extends, and list that type in @Schedule.");
        }
        return machine;
    }
}
