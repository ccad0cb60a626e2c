package dev.tactus.benchmarks.contenders;

import java.util.Arrays;

/** A way to run systems. Its {@code contender} is what samples call it. */
public enum Scheduler {
    BY_HAND("byHand"),
    TACTUS("tactus"),
    INTERFACE_LOOP("interfaceLoop"),
    ASHLEY("ashley"),
    ARTEMIS("artemis"),
    FLEKS("fleks");

    public final String contender;

    Scheduler(String contender) {
        this.contender = contender;
    }

    public static Scheduler of(String contender) {
        return Arrays.stream(values())
                .filter(each -> each.contender.equals(contender))
                .findFirst()
                .orElseThrow();
    }

    /** The generated class for a workload such as {@code Tiny100}, by name: a plain build has only the small ones. */
    public String className(String workload) {
        return Scheduler.class.getPackageName() + "." + workload + Character.toUpperCase(contender.charAt(0))
                + contender.substring(1);
    }

    public Updatable build(String workload, int systems) {
        return load(className(workload + systems), new Counters(systems));
    }

    public static Updatable load(String className, Counters counters) {
        try {
            return Class.forName(className)
                    .asSubclass(Updatable.class)
                    .getDeclaredConstructor(Counters.class)
                    .newInstance(counters);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot build " + className + ". Compile with -Pbench.", e);
        }
    }
}
