package dev.tactus.runtime.internal.platform;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A thread, as the runtime sees it: something to park and wake, and a place for what it is working on. */
public final class RuntimeThread {
    private static final ThreadLocal<RuntimeThread> CURRENT = new ThreadLocal<RuntimeThread>() {
        @Override
        protected RuntimeThread initialValue() {
            return new RuntimeThread();
        }
    };

    private final Thread thread = Thread.currentThread();

    /** The parallel turn that it is in. Only the thread itself touches this. */
    public @Nullable Object turn;

    /** Null outside an instrumented dispatcher. Only the thread itself touches this. */
    public @Nullable MeasuredWork work;

    /** Itself, or the thread that waits while this one runs a blocking script. */
    public RuntimeThread actingFor = this;

    /** What it reuses for each parallel loop, by the class of the loop's body. Only the thread itself touches this. */
    private final Map<Class<?>, Object> loops = new WeakHashMap<>();

    private RuntimeThread() {}

    public static RuntimeThread current() {
        return CURRENT.get();
    }

    /** Cheaper than {@link #current}. */
    @SuppressWarnings("ReferenceEquality") // Threads are told apart by identity.
    public boolean isCurrent() {
        return thread == Thread.currentThread();
    }

    public String name() {
        return thread.getName();
    }

    public @Nullable Object loopOf(Class<?> body) {
        return loops.get(body);
    }

    public void keepLoop(Class<?> body, Object loop) {
        loops.put(body, loop);
    }

    /** Whether the platform has other threads at all. */
    public static boolean hasOthers() {
        return !TeaVm.isHere();
    }

    public static int cores() {
        return TeaVm.isHere() ? 1 : Runtime.getRuntime().availableProcessors();
    }

    public static void park() {
        if (!TeaVm.isHere()) {
            LockSupport.park();
        }
    }

    public static void park(long nanos) {
        if (!TeaVm.isHere()) {
            LockSupport.parkNanos(nanos);
        }
    }

    /** Wakes a thread, if one is given. */
    public static void unpark(@Nullable RuntimeThread parked) {
        if (!TeaVm.isHere() && parked != null) {
            LockSupport.unpark(parked.thread);
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only a hint: nothing relies on it.
    public static void giveWay() {
        if (!TeaVm.isHere()) {
            Thread.yield();
        }
    }

    public static boolean isInterrupted() {
        return Thread.currentThread().isInterrupted();
    }

    /** Clears the current thread's interrupt, which would make every park return at once, and says if it had one. */
    public static boolean takeInterrupt() {
        return Thread.interrupted();
    }

    public static void interrupt() {
        Thread.currentThread().interrupt();
    }
}
