package dev.tactus.runtime.internal.dispatch;

import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.toggles.Switch;
import dev.tactus.runtime.internal.turn.Errors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All of a dispatcher's state in the order that it was made: for closing, for finding a target, and for saving. */
public final class Parts implements Clocks.Targets, Errors.Disabler {
    private final AbstractDispatcher dispatcher;
    private final List<Part> parts = new ArrayList<>();

    // Built when first asked for, by any thread: two that race build equal tables.
    private volatile @Nullable Map<Control, Targets> own;
    private volatile @Nullable Map<Control, Targets> withOutline;
    private volatile @Nullable List<Part> mainSteps;

    private final Map<String, Switch> switches = new HashMap<>();

    Parts(AbstractDispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    /** Adds the toggle or timer of a phase, whose {@code method} is null, or of a system. */
    void add(Class<?> type, @Nullable String method, Object value) {
        Part part = new Part(value);
        part.type = type;
        part.method = method;
        parts.add(part);
        own = null;
        withOutline = null;
        mainSteps = null;
    }

    /** Adds state under the name that it has in a save, and that an error policy knows its system by. */
    void name(String name, Object value) {
        if (parts.isEmpty() || !value.equals(parts.get(parts.size() - 1).value)) {
            parts.add(new Part(value));
        }
        Part part = parts.get(parts.size() - 1);
        part.name = name;
        if (value instanceof Switch && (part.type == null || part.method != null)) {
            switches.put(name, (Switch) value);
        }
    }

    void own(AutoCloseable value) {
        Part part = new Part(value);
        part.owned = true;
        parts.add(part);
    }

    /** Those that have a name. */
    public List<Part> named() {
        List<Part> named = new ArrayList<>();
        for (Part part : parts) {
            if (!part.name.isEmpty()) {
                named.add(part);
            }
        }
        return named;
    }

    /** Closes those that the dispatcher owns, last first, and returns the first failure. */
    @Nullable
    Throwable close(@Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (int i = parts.size() - 1; i >= 0; i--) {
            try {
                if (parts.get(i).owned) {
                    ((AutoCloseable) parts.get(i).value).close();
                }
            } catch (Throwable e) {
                failure = Errors.first(failure, e);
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
                dispatcher.loadOutline().addTargets(tables);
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
            for (Part part : parts) {
                if (part.type != null && control.isOf(part.value)) {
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

    /** Those of phases count before those of single systems. */
    @Override
    public @Nullable FixedStep onlyStep() {
        List<Part> steps = mainSteps;
        if (steps == null) {
            steps = steps(true).isEmpty() ? steps(false) : steps(true);
            mainSteps = steps;
        }
        if (steps.size() > 1) {
            Set<String> names = new LinkedHashSet<>();
            for (Part step : steps) {
                names.add(Objects.requireNonNull(step.type).getName());
            }
            throw new IllegalStateException(
                    "This schedule has several fixed steps: " + names + ". Say which one with alpha(ThePhase.class).");
        }
        return steps.isEmpty() ? null : (FixedStep) steps.get(0).value;
    }

    private List<Part> steps(boolean ofPhases) {
        List<Part> steps = new ArrayList<>();
        for (Part part : parts) {
            if (part.type != null && part.value instanceof FixedStep && (part.method == null) == ofPhases) {
                steps.add(part);
            }
        }
        return steps;
    }

    @Override
    public void disable(String system) {
        Switch toggle = switches.get(system);
        if (toggle != null) {
            toggle.fail();
        }
    }

    /** One piece of state, and how it is known. */
    public static final class Part {
        public final Object value;
        private String name = "";
        private @Nullable Class<?> type;
        private @Nullable String method;
        private boolean owned;

        private Part(Object value) {
            this.value = value;
        }

        public String name() {
            return name;
        }
    }
}
