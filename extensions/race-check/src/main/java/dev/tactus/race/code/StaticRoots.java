package dev.tactus.race.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** The classes whose static fields a unit has used. All are initialised, so reading those fields runs no code. */
public final class StaticRoots {
    private static final Set<Class<?>> CLASSES = Collections.newSetFromMap(new WeakHashMap<>());

    private StaticRoots() {}

    /** Adds a class that is initialised. */
    public static synchronized void add(Class<?> type) {
        CLASSES.add(type);
    }

    /** All of them, in an order that is the same in every run. */
    public static synchronized List<Class<?>> all() {
        List<Class<?>> all = new ArrayList<>(CLASSES);
        all.sort(Comparator.comparing(Class::getName));
        return all;
    }
}
