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

/** The {@link Plan} that a dispatcher fills in when it is first asked for. */
public final class CompiledPlan implements Plan {
    private final String fingerprint;
    private final List<String> systems = new ArrayList<>();
    private final Map<Class<?>, String> phases = new HashMap<>();
    private final Set<Class<?>> empty = new HashSet<>();

    public CompiledPlan(String fingerprint) {
        this.fingerprint = fingerprint;
    }

    public void addSystem(String name) {
        systems.add(name);
    }

    public void addPhase(Class<? extends PhaseType> phase, String fingerprint) {
        phases.put(phase, fingerprint);
    }

    /** Adds phases that hold nothing or are excluded, and so share one fingerprint. */
    public void addEmptyPhases(String fingerprint, Class<?>... emptyPhases) {
        for (Class<?> phase : emptyPhases) {
            phases.put(phase, fingerprint);
            empty.add(phase);
        }
    }

    /** Accepts {@code run} of a phase that has no code only if there is nothing in it to run. */
    public void requireEmpty(Class<? extends PhaseType> phase) {
        if (!empty.contains(phase)) {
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
