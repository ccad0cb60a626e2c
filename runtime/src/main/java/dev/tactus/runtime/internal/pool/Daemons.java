package dev.tactus.runtime.internal.pool;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Makes numbered daemon threads, and starts and awaits them. */
final class Daemons implements ThreadFactory {
    static final Daemons WORKERS = new Daemons("tactus-worker-");
    static final Daemons OVERLAPS = new Daemons("tactus-overlap-");

    private final AtomicInteger made = new AtomicInteger();
    private final String prefix;

    private Daemons(String prefix) {
        this.prefix = prefix;
    }

    @Override
    public Thread newThread(Runnable body) {
        Thread thread = new Thread(body, prefix + made.incrementAndGet());
        thread.setDaemon(true);
        return thread;
    }

    /** Starts a thread, or returns null if the platform has none to give: the caller then does the work itself. */
    static @Nullable Thread start(ThreadFactory factory, Runnable body) {
        try {
            Thread thread = factory.newThread(body);
            thread.start();
            return thread;
        } catch (OutOfMemoryError | RuntimeException refused) {
            return null;
        }
    }

    /** Waits for a thread to end. An interrupt is kept for later. */
    static void await(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
