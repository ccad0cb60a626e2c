package dev.tactus.runtime.internal.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts of a dispatcher, such as toggles or timers, by the class and method that users name.
 *
 * @param <T> the kind of part
 */
public final class Targets<T> {
    private final Control control;
    private final LazyPlan plan;
    private final Map<Class<?>, Target<T>> targets = new LinkedHashMap<>();

    public Targets(Control control, LazyPlan plan) {
        this.control = control;
        this.plan = plan;
    }

    /** Adds the part of a phase, whose {@code method} is null, or of a system. */
    public void add(Class<?> type, @Nullable String method, T part) {
        Target<T> target = targets.get(type);
        if (target == null) {
            target = new Target<>();
            targets.put(type, target);
        }
        target.parts.add(part);
        if (method != null) {
            target.byMethod.put(method, Collections.singletonList(part));
        }
    }

    /** The part of one method, or with a null {@code method} all of the class's. Allocates only to throw. */
    public List<T> find(Class<?> type, @Nullable String method) {
        Target<T> target = targets.get(Objects.requireNonNull(type, "The target is null. Give a phase or class."));
        List<T> parts = target == null ? null : method == null ? target.parts : target.byMethod.get(method);
        if (parts == null && plan.get().isIdle(control, type, method)) {
            return Collections.emptyList();
        }
        if (parts == null) {
            throw new IllegalArgumentException(type.getName() + (method == null ? "" : "." + method) + " has no "
                    + control.annotation + " in this schedule. Add that to it"
                    + (target == null
                            ? ", and check that the schedule holds it."
                            : ", or name one of " + target.byMethod.keySet() + "."));
        }
        return parts;
    }

    /** The classes that have a part, for a message. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (Class<?> type : targets.keySet()) {
            names.add(type.getName());
        }
        return names;
    }

    static final class Target<T> {
        final List<T> parts = new ArrayList<>(1);
        final Map<String, List<T>> byMethod = new LinkedHashMap<>(2);
    }
}
