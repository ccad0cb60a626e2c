package dev.tactus.inspector;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Introspection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A game's states by their names, and the machine that each belongs to. */
final class Machines {
    private static final int NO_STATE = -1;

    private final Dispatcher dispatcher;
    private final Map<String, Class<?>> byName = new HashMap<>();
    private final Map<Class<?>, List<Class<?>>> machineOf = new HashMap<>();

    /** For each state of a sub-machine, the state that the machine is within. */
    private final Map<Class<?>, Class<?>> parentOf = new HashMap<>();

    Machines(Dispatcher dispatcher, Introspection introspection) {
        this.dispatcher = dispatcher;
        introspection.states().forEach(state -> byName.put(state.getCanonicalName(), state));
        JsonElement machines = JsonParser.parseString(introspection.scheduleJson())
                .getAsJsonObject()
                .get("machines");
        if (machines != null) {
            machines.getAsJsonArray().forEach(machine -> add(machine.getAsJsonObject()));
        }
    }

    private void add(JsonObject machine) {
        List<Class<?>> states = new ArrayList<>();
        machine.getAsJsonArray("states")
                .forEach(name -> find(name.getAsString()).ifPresent(states::add));
        for (Class<?> state : states) {
            machineOf.put(state, states);
            if (machine.has("within")) {
                find(machine.get("within").getAsString()).ifPresent(parent -> parentOf.put(state, parent));
            }
        }
    }

    Optional<Class<?>> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** What asking for a state changes: its own machine, or the nearest running one around it. */
    Setting changedBy(Class<?> state) {
        List<Class<?>> states = Objects.requireNonNull(machineOf.get(state));
        Class<?> parent = parentOf.get(state);
        if (parent != null && current(states) == NO_STATE) {
            return changedBy(parent);
        }
        // A machine is in no state before start-up, and then begins in its first.
        return new Setting(
                "state " + states.get(0).getName(),
                () -> Math.max(0, current(states)),
                place -> dispatcher.setState(states.get((int) place)));
    }

    private int current(List<Class<?>> states) {
        for (int i = 0; i < states.size(); i++) {
            if (dispatcher.inState(states.get(i))) {
                return i;
            }
        }
        return NO_STATE;
    }
}
