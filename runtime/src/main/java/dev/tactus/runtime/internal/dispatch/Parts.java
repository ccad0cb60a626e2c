package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.persistence.Stateful;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.FixedStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A dispatcher's state in the order that it was made: for closing, for saving, and for finding what a call names. */
final class Parts implements Clocks.Targets {
    final List<AutoCloseable> owned = new ArrayList<>();
    final List<Map.Entry<String, Stateful>> saved = new ArrayList<>();
    private final CompiledSchedule schedule;
    private final List<Part> controls = new ArrayList<>();

    // Built when first asked for, by any thread: two that race build equal tables.
    private volatile @Nullable Map<Control, Targets> own;
    private volatile @Nullable Map<Control, Targets> withOutline;

    private final List<Part> stepsOfPhases = new ArrayList<>();
    private final List<Part> stepsOfSystems = new ArrayList<>();

    Parts(CompiledSchedule schedule) {
        this.schedule = schedule;
    }

    /** Adds the toggle or timer of a phase, whose {@code method} is null, or of a system. */
    void add(Class<?> type, @Nullable String method, Object value) {
        Part part = new Part(type, method, value);
        controls.add(part);
        if (value instanceof FixedStep) {
            (method == null ? stepsOfPhases : stepsOfSystems).add(part);
        }
    }

    /** Closes those that the dispatcher owns, last first, and returns the first failure. */
    @Nullable
    Throwable close(@Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (int i = owned.size() - 1; i >= 0; i--) {
            try {
                owned.get(i).close();
            } catch (Throwable e) {
                failure = Throwables.first(failure, e);
            }
        }
        return failure;
    }

    /** The parts that a call means. The outline is loaded only for a target that is a bundle, excluded or wrong. */
    @SuppressWarnings("unchecked") // The caller names the class that goes with the control.
    <T> List<T> find(Control control, Class<?> type, @Nullable String method) {
        Map<Control, Targets> tables = own;
        if (tables == null) {
            tables = index();
            own = tables;
        }
        List<Object> found = control.in(tables).find(type, method);
        if (found == null) {
            tables = withOutline;
            if (tables == null) {
                tables = index();
                schedule.loadOutline().addTargets(tables);
                withOutline = tables;
            }
            found = control.in(tables).find(type, method);
        }
        if (found == null) {
            throw control.in(tables).lacks(type, method);
        }
        return (List<T>) found;
    }

    private Map<Control, Targets> index() {
        Map<Control, Targets> tables = new HashMap<>();
        for (Control control : Control.values()) {
            Targets table = new Targets(control);
            tables.put(control, table);
            for (Part part : controls) {
                if (control.isOf(part.value)) {
                    table.add(part.type, part.method, part.value);
                }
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
        List<Part> steps = stepsOfPhases.isEmpty() ? stepsOfSystems : stepsOfPhases;
        if (steps.size() > 1) {
            Set<String> names = new LinkedHashSet<>();
            for (Part step : steps) {
                names.add(step.type.getName());
            }
            throw new IllegalStateException(
                    "This schedule has several fixed steps: " + names + ". Say which one with alpha(ThePhase.class).");
        }
        return steps.isEmpty() ? null : (FixedStep) steps.get(0).value;
    }

    /** A toggle or timer, and the class and method that calls name it by. */
    static final class Part {
        final Class<?> type;
        final @Nullable String method;
        final Object value;

        Part(Class<?> type, @Nullable String method, Object value) {
            this.type = type;
            this.method = method;
            this.value = value;
        }
    }
}
