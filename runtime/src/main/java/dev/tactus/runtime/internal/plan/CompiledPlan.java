package dev.tactus.runtime.internal.plan;

import dev.tactus.PhaseType;
import dev.tactus.runtime.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@link Plan} that a dispatcher fills in when it is first asked for. */
public final class CompiledPlan implements Plan {
    private final String fingerprint;
    private final List<String> systems = new ArrayList<>();
    private final Map<Class<?>, String> phases = new HashMap<>();
    private final Set<Class<?>> runnable = new HashSet<>();
    private final Map<Control, Map<Class<?>, List<String>>> idle = new HashMap<>();

    public CompiledPlan(String fingerprint) {
        this.fingerprint = fingerprint;
    }

    /** Takes one name on each line. */
    public void addSystems(String lines) {
        Collections.addAll(systems, lines.split("\n", 0));
    }

    /** Adds a phase that a host may run. */
    public void addPhase(Class<? extends PhaseType> phase, String fingerprint) {
        addInnerPhase(phase, fingerprint);
        runnable.add(phase);
    }

    /** Adds a phase that runs only as part of something else. */
    public void addInnerPhase(Class<? extends PhaseType> phase, String fingerprint) {
        phases.put(phase, fingerprint);
    }

    /** Adds phases that hold nothing or are excluded. They share one fingerprint, and running one does nothing. */
    public void addEmptyPhases(String fingerprint, Class<?>... emptyPhases) {
        for (Class<?> phase : emptyPhases) {
            phases.put(phase, fingerprint);
            runnable.add(phase);
        }
    }

    /**
     * Accepts the control of a phase, whose {@code method} is null, or of a system, although it is empty or excluded.
     * Code that a client and a server share then works in both.
     */
    public void addIdle(Control control, Class<?> target, @Nullable String method) {
        Map<Class<?>, List<String>> targets = idle.get(control);
        if (targets == null) {
            targets = new HashMap<>();
            idle.put(control, targets);
        }
        List<String> methods = targets.get(target);
        if (methods == null) {
            methods = new ArrayList<>();
            targets.put(target, methods);
        }
        if (method != null) {
            methods.add(method);
        }
        if (control == Control.FIXED_STEP) {
            addIdle(Control.TIMER, target, method);
        }
    }

    boolean isIdle(Control control, Class<?> target, @Nullable String method) {
        Map<Class<?>, List<String>> targets = idle.get(control);
        List<String> methods = targets == null ? null : targets.get(target);
        return methods != null && (method == null || methods.contains(method));
    }

    public void requireRunnable(Class<? extends PhaseType> phase) {
        if (!runnable.contains(phase)) {
            fingerprint(phase);
            throw new IllegalArgumentException(phase.getName() + " cannot be run by itself: it is beneath an interval"
                    + " or a fixed step, or belongs to start-up, shutdown or a state change. Run the timed phase"
                    + " above it, or move it into the frame.");
        }
    }

    @Override
    public List<String> systems() {
        return Collections.unmodifiableList(systems);
    }

    @Override
    public String fingerprint() {
        return fingerprint;
    }

    @Override
    public String fingerprint(Class<? extends PhaseType> phase) {
        String found = phases.get(Objects.requireNonNull(phase, "The phase is null. Give one like Update.class."));
        if (found == null) {
            throw new IllegalArgumentException(
                    phase.getName() + " is not a phase of this schedule. List it in @Schedule, or name another.");
        }
        return found;
    }

    @Override
    public String toString() {
        return "Plan " + fingerprint + " " + systems;
    }
}
