package dev.tactus.runtime.internal.dispatch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The parts that have one {@link Control}, by the class and method that users name. It never changes once filled. */
final class Targets {
    private final Control control;
    private final Map<Class<?>, Target> targets = new LinkedHashMap<>();

    Targets(Control control) {
        this.control = control;
    }

    /** Adds the part of a phase, whose {@code method} is null, or of a system. One that is excluded has no part. */
    void add(Class<?> type, @Nullable String method, @Nullable Object part) {
        Target target = targets.get(type);
        if (target == null) {
            target = new Target();
            targets.put(type, target);
        }
        List<Object> ofMethod = target.byMethod.get(method);
        if (ofMethod == null) {
            ofMethod = new ArrayList<>(1);
            target.byMethod.put(method, ofMethod);
        }
        if (part != null) {
            target.parts.add(part);
            ofMethod.add(part);
        }
    }

    /** Lets a bundle stand for its members. */
    void addBundle(Class<?> bundle, List<Class<?>> members) {
        for (Class<?> member : members) {
            Target target = member == bundle ? null : targets.get(member);
            if (target != null) {
                for (Map.Entry<@Nullable String, List<Object>> method : target.byMethod.entrySet()) {
                    add(bundle, method.getKey(), null);
                    for (Object part : method.getValue()) {
                        add(bundle, method.getKey(), part);
                    }
                }
            }
        }
    }

    /** The parts of one method, or with a null {@code method} all of the class's. Null if it has no such control. */
    @Nullable
    List<Object> find(Class<?> type, @Nullable String method) {
        Target target = targets.get(Objects.requireNonNull(type, "The target is null. Give a phase or class."));
        return target == null ? null : method == null ? target.parts : target.byMethod.get(method);
    }

    IllegalArgumentException lacks(Class<?> type, @Nullable String method) {
        Target target = targets.get(type);
        List<String> methods =
                new ArrayList<>(target == null ? Collections.<String>emptySet() : target.byMethod.keySet());
        methods.remove(null);
        return new IllegalArgumentException(type.getName() + (method == null ? "" : "." + method) + " has no "
                + control.annotation + " in this schedule. Add that to it"
                + (target == null ? ", and check that the schedule holds it." : ", or name one of " + methods + "."));
    }

    private static final class Target {
        final List<Object> parts = new ArrayList<>(1);
        final Map<@Nullable String, List<Object>> byMethod = new LinkedHashMap<>(2);
    }
}
