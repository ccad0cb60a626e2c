package dev.tactus.runtime.internal.states;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state machines of one dispatcher, each after its parent. They exit in reverse, and then enter in order. */
public final class StateMachines {
    /** Runs what belongs to a change. */
    public interface Handlers {
        void exit(Class<?> state);

        /** Comes between the exits and the entries, for each state that is left and each state within it. */
        void dropEvents(Class<?> state, boolean restarts);

        void enter(Class<?> state);
    }

    private final List<StateMachine> machines = new ArrayList<>();
    private final Map<Class<?>, StateMachine> byState = new HashMap<>();
    private final Handlers handlers;

    /** Whether a change may have been asked for, or cut short by a throw. */
    private boolean due = true;

    public StateMachines(Handlers handlers) {
        this.handlers = handlers;
    }

    /** Adds a machine, which starts in the first of these states. */
    public StateMachine add(Class<?>... states) {
        StateMachine machine = new StateMachine(states);
        machines.add(machine);
        for (Class<?> state : states) {
            byState.put(state, machine);
        }
        return machine;
    }

    public List<Class<?>> states() {
        List<Class<?>> states = new ArrayList<>();
        for (StateMachine machine : machines) {
            states.addAll(machine.states);
        }
        return states;
    }

    /** Asks for a state, and returns whether that is a real change. */
    public boolean request(Class<?> state, boolean restart) {
        StateMachine machine = machineOf(state);
        machine.request(state);
        machine.restart = restart ? state : machine.restart;
        due = true;
        return restart || !machine.isIn(state);
    }

    public boolean isIn(Class<?> state) {
        return machineOf(state).isIn(state);
    }

    /** Whether one of these states is current once the change under way is over. */
    public boolean willBeInAny(List<Class<?>> states) {
        for (int i = 0; i < states.size(); i++) {
            if (machineOf(states.get(i)).destination() == states.get(i)) {
                return true;
            }
        }
        return false;
    }

    /** Whether tasks that end with this state may start now. */
    public boolean takesTasks(Class<?> state) {
        return machineOf(state).takesTasks(state);
    }

    /** Makes the changes that were asked for before this call, after finishing one that a throw cut short. */
    public void change() {
        if (due) {
            finish();
            for (int i = 0; i < machines.size(); i++) {
                machines.get(i).latch();
            }
            due = false;
            try {
                finish();
            } catch (RuntimeException | Error e) {
                due = true;
                throw e;
            }
        }
    }

    /** Runs the exits and entries that are due: at start-up, the entry of each first state. */
    public void finish() {
        for (int i = machines.size() - 1; i >= 0; i--) {
            machines.get(i).exit(handlers);
        }
        for (int i = 0; i < machines.size(); i++) {
            machines.get(i).dropEvents(handlers);
        }
        for (int i = 0; i < machines.size(); i++) {
            machines.get(i).enter(handlers);
        }
    }

    /** After a restore, which may be of another version: a machine is in a state just if its parent state is. */
    public void mend() {
        for (StateMachine machine : machines) {
            machine.mend();
        }
        due = true;
    }

    private StateMachine machineOf(Class<?> state) {
        StateMachine machine = byState.get(state);
        if (machine == null) {
            throw lacks(state);
        }
        return machine;
    }

    /** Returns a schedule's machines, or throws for this state if it has none. */
    public static StateMachines require(@Nullable StateMachines machines, Class<?> state) {
        if (machines == null) {
            throw lacks(state);
        }
        return machines;
    }

    private static IllegalArgumentException lacks(Class<?> state) {
        Objects.requireNonNull(state, "The state is null. Give a state's class.");
        return new IllegalArgumentException(state.getName() + " is not a state of this schedule. Name it in @States"
                + " on a type that it extends, and list that type in @Schedule.");
    }
}
