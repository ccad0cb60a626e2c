package dev.tactus.benchmarks.contenders;

import com.google.common.base.CaseFormat;

/** A way to run systems. */
public enum Scheduler {
    BY_HAND,
    TACTUS,
    INTERFACE_LOOP,
    ASHLEY,
    ARTEMIS,
    FLEKS;

    /** Makes a generated game such as {@code Tiny100}, by name: a plain build has only the small ones. */
    public Updatable build(String workload, int systems) {
        String className = Scheduler.class.getPackageName() + "." + workload + systems
                + CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
        try {
            return Class.forName(className)
                    .asSubclass(Updatable.class)
                    .getDeclaredConstructor(Counters.class)
                    .newInstance(new Counters(systems));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot build " + className + ". Compile with -Pbench.", e);
        }
    }
}
