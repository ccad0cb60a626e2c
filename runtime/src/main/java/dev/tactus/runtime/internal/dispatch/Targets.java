package dev.tactus.runtime.internal.dispatch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The toggles and timers of a dispatcher, by the class and method that users name. It never changes once filled. */
final class Targets {
    /** For each class, the parts of each method, and under null those of the whole class. */
    private final Map<Control, Map<Class<?>, Map<@Nullable String, List<Object>>>> tables = new HashMap<>();

    Targets(List<Target> targets) {
        for (Control control : Control.values()) {
            tables.put(control, new HashMap<>());
        }
        for (Target target : targets) {
            add(target.control, target);
            if (target.control == Control.FIXED_STEP) {
                add(Control.TIMER, target);
            }
        }
    }

    private void add(Control control, Target target) {
        add(control, target.type, null, target.parts);
        if (target.method != null) {
            add(control, target.type, target.method, target.parts);
        }
    }

    private void add(Control control, Class<?> type, @Nullable String method, List<Object> parts) {
        Map<@Nullable String, List<Object>> methods = methodsOf(control, type);
        if (methods.isEmpty()) {
            methods = new LinkedHashMap<>(4);
            Objects.requireNonNull(tables.get(control)).put(type, methods);
        }
        if (!methods.containsKey(method)) {
            methods.put(method, new ArrayList<>(1));
        }
        Objects.requireNonNull(methods.get(method)).addAll(parts);
    }

    /** Lets a bundle stand for one of its members. */
    void addToBundle(Class<?> bundle, Class<?> member) {
        for (Control control : Control.values()) {
            for (Map.Entry<@Nullable String, List<Object>> method :
                    methodsOf(control, member).entrySet()) {
                add(control, bundle, method.getKey(), method.getValue());
            }
        }
    }

    Map<@Nullable String, List<Object>> methodsOf(Control control, Class<?> type) {
        Objects.requireNonNull(type, "The target is null. Give a phase or class.");
        Map<@Nullable String, List<Object>> methods =
                Objects.requireNonNull(tables.get(control)).get(type);
        return methods == null ? Collections.emptyMap() : methods;
    }

    IllegalArgumentException lacks(Control control, Class<?> type, @Nullable String method) {
        List<@Nullable String> methods =
                new ArrayList<>(methodsOf(control, type).keySet());
        boolean isKnown = methods.remove(null);
        return new IllegalArgumentException(type.getName() + (method == null ? "" : "." + method) + " has no "
                + control.annotation + " in this schedule. Add that to it"
                + (isKnown ? ", or name one of " + methods + "." : ", and check that the schedule holds it."));
    }

    /**
     * The toggle or timer of a phase, whose {@code method} is null, or of a system. One that is excluded has no part.
     */
    static final class Target {
        final Control control;
        final Class<?> type;
        final @Nullable String method;
        final List<Object> parts;

        Target(Control control, Class<?> type, @Nullable String method, Object... parts) {
            this.control = control;
            this.type = type;
            this.method = method;
            this.parts = Arrays.asList(parts);
        }
    }
}
