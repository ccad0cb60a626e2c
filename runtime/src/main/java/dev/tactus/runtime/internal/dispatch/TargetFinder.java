package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.hosts.UnlistedToggles;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.toggles.Switch;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the toggles and timers that a call names by their class and method. */
final class TargetFinder implements Clocks.StepFinder {
    final List<Targets.Target> targets = new ArrayList<>();

    @Nullable
    UnlistedToggles unlisted;

    private final CompiledSchedule schedule;
    private final List<Targets.Target> stepsOfPhases = new ArrayList<>();
    private final List<Targets.Target> stepsOfSystems = new ArrayList<>();

    // Built when first asked for, by any thread: two that race build equal tables.
    private volatile @Nullable Targets own;
    private volatile @Nullable Targets withOutline;

    TargetFinder(CompiledSchedule schedule) {
        this.schedule = schedule;
    }

    /** Adds the toggle or timer of a phase, whose {@code method} is null, or of a system. */
    void add(Class<?> type, @Nullable String method, Object value) {
        Control control = value instanceof Switch
                ? Control.TOGGLE
                : value instanceof FixedStep ? Control.FIXED_STEP : Control.TIMER;
        Targets.Target target = new Targets.Target(control, type, method, value);
        targets.add(target);
        if (control == Control.FIXED_STEP) {
            (method == null ? stepsOfPhases : stepsOfSystems).add(target);
        }
    }

    /** The parts that a call means. */
    @SuppressWarnings("unchecked") // The caller names the class that goes with the control.
    <T> List<T> find(Control control, Class<?> type, @Nullable String method) {
        Targets tables = tablesFor(control, type, method);
        List<Object> found = tables.methodsOf(control, type).get(method);
        if (found == null) {
            throw tables.lacks(control, type, method);
        }
        return (List<T>) found;
    }

    boolean has(Control control, Class<?> type) {
        return tablesFor(control, type, null).methodsOf(control, type).containsKey(null);
    }

    /** The outline is loaded only for a target that is a bundle, excluded or wrong. */
    private Targets tablesFor(Control control, Class<?> type, @Nullable String method) {
        Targets tables = own;
        if (tables == null) {
            tables = new Targets(targets);
            own = tables;
        }
        if (!tables.methodsOf(control, type).containsKey(method)) {
            tables = withOutline;
            if (tables == null) {
                tables = schedule.loadOutline().targetsWith(targets);
                withOutline = tables;
            }
        }
        return tables;
    }

    @Override
    public List<FixedStep> stepsOf(Class<?> target) {
        return find(Control.FIXED_STEP, target, null);
    }

    /** The steps of phases count before those of single systems. */
    @Override
    public @Nullable FixedStep onlyStep() {
        List<Targets.Target> steps = stepsOfPhases.isEmpty() ? stepsOfSystems : stepsOfPhases;
        if (steps.size() > 1) {
            Set<String> names = new LinkedHashSet<>();
            for (Targets.Target step : steps) {
                names.add(step.type.getName());
            }
            throw new IllegalStateException(
                    "This schedule has several fixed steps: " + names + ". Say which one with alpha(ThePhase.class).");
        }
        return steps.isEmpty() ? null : (FixedStep) steps.get(0).parts.get(0);
    }
}
