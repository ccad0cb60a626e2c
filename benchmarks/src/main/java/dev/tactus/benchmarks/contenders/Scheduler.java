package dev.tactus.benchmarks.contenders;

/** A way to run systems. Each is named like its benchmark methods. */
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

    /** The generated class for a workload such as {@code Tiny100}, by name: a plain build has only the small ones. */
    public String className(String workload) {
        return Scheduler.class.getPackageName() + "." + workload + Character.toUpperCase(contender.charAt(0))
                + contender.substring(1);
    }

    public Updatable build(String workload, Counters counters) {
        return load(className(workload), counters);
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
