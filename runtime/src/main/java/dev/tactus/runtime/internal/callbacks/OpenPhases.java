package dev.tactus.runtime.internal.callbacks;

import dev.tactus.PhaseType;
import dev.tactus.runtime.Callback;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The open phases of one dispatcher, and the names of the callbacks that are bound to them. */
public final class OpenPhases {
    private final Map<Class<?>, OpenPhase> phases = new HashMap<>();
    private final Map<String, Connection> bound = new HashMap<>();
    private final CallStack calls;

    public OpenPhases(CallStack calls) {
        this.calls = calls;
    }

    public OpenPhase add(Class<? extends PhaseType> phase) {
        OpenPhase open = new OpenPhase(phase.getName(), calls);
        phases.put(phase, open);
        return open;
    }

    public void bind(Class<? extends PhaseType> phase, String name, int priority, Callback callback) {
        OpenPhase open = find(phase);
        Connection taken = bound.get(Objects.requireNonNull(name, "The callback's name is null."));
        if (taken != null && taken.isConnected()) {
            throw new IllegalArgumentException(
                    "A callback named \"" + name + "\" is bound already. Unbind it first, or pick another name.");
        }
        bound.put(name, open.bind(name, priority, callback));
    }

    public boolean unbind(String name) {
        Connection connection = bound.remove(name);
        if (connection == null || !connection.isConnected()) {
            return false;
        }
        connection.disconnect();
        return true;
    }

    public Connection connect(Class<? extends PhaseType> phase, Callback callback) {
        return find(phase).connect(callback);
    }

    private OpenPhase find(Class<? extends PhaseType> phase) {
        OpenPhase open = phases.get(Objects.requireNonNull(phase, "The phase is null. Give one like Update.class."));
        if (open == null) {
            throw new IllegalArgumentException(phase.getName() + " takes no callbacks in this schedule. Add open = "
                    + phase.getSimpleName() + ".class to its @Schedule.");
        }
        return open;
    }
}
