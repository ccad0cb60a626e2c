package dev.tactus.runtime.internal.platform;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A thread, as the runtime sees it: something to park and wake, and a place for what it is working on. */
public final class Strand {
    private static final ThreadLocal<Strand> CURRENT = new ThreadLocal<Strand>() {
        @Override
        protected Strand initialValue() {
            return new Strand();
        }
    };

    private final Thread thread = Thread.currentThread();

    /** The parallel work that it is running. Only the thread itself touches this. */
    public @Nullable Object work;

    /** Whether it runs only while another waits for it, as a blocking script does. */
    public boolean standsIn;

    /** What it reuses for each parallel loop, by the class of the loop's body. Only the thread itself touches this. */
    private final Map<Class<?>, Object> loops = new WeakHashMap<>();

    private Strand() {}

    public static Strand current() {
        return CURRENT.get();
    }

    /** Tells threads apart, without the thread-local and without keeping one alive. */
    public static long currentId() {
        return Thread.currentThread().getId();
    }

    public @Nullable Object loopOf(Class<?> body) {
        return loops.get(body);
    }

    public void keepLoop(Class<?> body, Object loop) {
        loops.put(body, loop);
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
    public static void unpark(@Nullable Strand strand) {
        if (!TeaVm.isHere() && strand != null) {
            LockSupport.unpark(strand.thread);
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
