package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.internal.Filter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the system that a class stands for: the one of that class, or else the only one of a subclass. */
final class SystemsByClass {
    private final Map<Class<?>, Integer> ofClass = new HashMap<>();
    private final Map<Class<?>, Integer> ofSubclass = new HashMap<>();

    /** An excluded system never stands for a superclass. */
    SystemsByClass(List<?> systems, Filter excluded) {
        for (int i = systems.size() - 1; i >= 0; i--) {
            Object system = systems.get(i);
            ofClass.put(system.getClass(), i);
            Class<?> base = excluded.accepts(system) ? null : system.getClass().getSuperclass();
            for (; base != null; base = base.getSuperclass()) {
                ofSubclass.put(base, ofSubclass.containsKey(base) ? EngineSystems.ABSENT : i);
            }
        }
    }

    int indexOf(Class<?> type) {
        Integer index = ofClass.containsKey(type) ? ofClass.get(type) : ofSubclass.get(type);
        return index == null ? EngineSystems.ABSENT : index;
    }
}
