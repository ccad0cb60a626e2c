package dev.tactus.runtime.internal.platform;

import java.util.HashMap;
import java.util.Map;

/** GWT's copy: the one thread, which cannot be parked or interrupted. */
public final class RuntimeThread {
    private static final RuntimeThread ONLY = new RuntimeThread();

    public Object turn;
    public MeasuredWork work;
    public RuntimeThread actingFor = this;

    private final Map<Class<?>, Object> loops = new HashMap<>();

    private RuntimeThread() {}

    public static RuntimeThread current() {
        return ONLY;
    }

    public boolean isCurrent() {
        return true;
    }

    public String name() {
        return "main";
    }

    public Object loopOf(Class<?> body) {
        return loops.get(body);
    }

    public void keepLoop(Class<?> body, Object loop) {
        loops.put(body, loop);
    }

    public static boolean hasOthers() {
        return false;
    }

    public static int cores() {
        return 1;
    }

    public static void park() {}

    public static void park(long nanos) {}

    public static void unpark(RuntimeThread parked) {}

    public static void giveWay() {}

    public static boolean isInterrupted() {
        return false;
    }

    public static boolean takeInterrupt() {
        return false;
    }

    public static void interrupt() {}
}
