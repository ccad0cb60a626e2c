package dev.tactus.inspector;

import dev.tactus.runtime.TimeSource;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs requests on a few daemon threads, and interrupts one that has made no progress for a while. That closes its
 * connection, so a client that stops sending or reading cannot keep a thread.
 */
final class RequestThreads implements Executor, AutoCloseable {
    private static final int THREADS = 2 * Routes.MOST_STREAMS;
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final TimeSource time;
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            THREADS, THREADS, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), RequestThreads::daemon);
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(RequestThreads::daemon);

    /** Guarded by this, so that an interrupt never reaches a thread's next request. */
    private final Map<Thread, Long> lastProgress = new HashMap<>();

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer is shut down.
    RequestThreads(TimeSource time) {
        this.time = time;
        pool.allowCoreThreadTimeOut(true);
        timer.scheduleWithFixedDelay(this::interruptStalled, 1, 1, TimeUnit.SECONDS);
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "tactus-inspector");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void execute(Runnable request) {
        pool.execute(() -> {
            noteProgress();
            try {
                request.run();
            } finally {
                forget();
            }
        });
    }

    /** The current thread's request has moved on. */
    synchronized void noteProgress() {
        lastProgress.put(Thread.currentThread(), time.nanoTime());
    }

    private synchronized void forget() {
        lastProgress.remove(Thread.currentThread());
    }

    private synchronized void interruptStalled() {
        lastProgress.forEach((thread, last) -> {
            if (time.nanoTime() - last > PATIENCE_NANOS) {
                thread.interrupt();
            }
        });
    }

    @Override
    public void close() {
        timer.shutdownNow();
        pool.shutdownNow();
    }
}
