package dev.tactus.runtime.internal.states;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine in a save, which knows states by their names in the source, since a shrinker changes those of classes. */
public final class SavedMachine implements Stateful {
    private final StateMachine machine;
    private final List<String> names;

    /** Takes the name of each state, in the machine's order. */
    public SavedMachine(StateMachine machine, String... names) {
        this.machine = machine;
        this.names = Arrays.asList(names);
    }

    /** While this is set, start-up does not enter the machine. */
    public void postponeEntry(boolean postponed) {
        machine.postponed = postponed;
    }

    @Override
    public String kind() {
        return "states";
    }

    @Override
    public void save(StateWriter out) {
        boolean changing = machine.exitDue || machine.enterDue;
        write(machine.current, out);
        write(machine.requested, out);
        write(machine.restart, out);
        write(changing ? machine.from : null, out);
        write(changing ? machine.to : null, out);
        out.writeBoolean(machine.active || machine.current == null);
        out.writeBoolean(machine.exitDue);
        out.writeBoolean(machine.enterDue);
        out.writeBoolean(machine.restarting);
    }

    private void write(@Nullable Class<?> state, StateWriter out) {
        out.writeName(state == null ? "" : names.get(machine.states.indexOf(state)));
    }

    /** A state that this version lacks counts as none. {@link StateMachines#mend} then finds the machine one. */
    @Override
    public void restore(StateReader in) {
        machine.current = read(in);
        machine.requested = read(in);
        machine.restart = read(in);
        machine.from = read(in);
        machine.to = read(in);
        machine.active = in.readBoolean();
        machine.exitDue = in.readBoolean() && machine.current != null;
        machine.enterDue = in.readBoolean() && machine.to != null;
        machine.restarting = in.readBoolean();
    }

    private @Nullable Class<?> read(StateReader in) {
        String name = in.readName();
        int index = names.indexOf(name);
        if (index < 0 && !name.isEmpty()) {
            in.noteUnmatched(name);
        }
        return index < 0 ? null : machine.states.get(index);
    }

    @Override
    public void reset(SavedTypes types) {
        machine.reset();
    }
}
