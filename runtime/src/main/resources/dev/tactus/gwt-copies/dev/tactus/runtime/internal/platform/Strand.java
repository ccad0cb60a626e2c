package dev.tactus.runtime.internal.platform;

import java.util.HashMap;
import java.util.Map;

/** GWT's copy: the one thread, which cannot be parked or interrupted. */
public final class Strand {
    private static final Strand ONLY = new Strand();

    public Object work;
    public boolean standsIn;

    private final Map<Class<?>, Object> loops = new HashMap<>();

    private Strand() {}

    public static Strand current() {
        return ONLY;
    }

    public static long currentId() {
        return 1;
    }

    public Object loopOf(Class<?> body) {
        return loops.get(body);
    }

    public void keepLoop(Class<?> body, Object loop) {
        loops.put(body, loop);
    }

    public static int cores() {
        return 1;
    }

    public static void park() {}

    public static void park(long nanos) {}

    public static void unpark(Strand strand) {}

    public static void giveWay() {}

    public static boolean isInterrupted() {
        return false;
    }

    public static boolean takeInterrupt() {
        return false;
    }

    public static void interrupt() {}
}
