package dev.tactus.runtime.internal.platform;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Starts daemon threads. */
public final class Daemons {
    public static final Daemons WORKERS = named("tactus-worker-");
    public static final Daemons OVERLAPS = named("tactus-overlap-");

    private final @Nullable ThreadFactory factory;

    public Daemons(@Nullable ThreadFactory factory) {
        this.factory = factory;
    }

    private static Daemons named(String prefix) {
        if (TeaVm.isHere()) {
            return new Daemons(null);
        }
        return new Daemons(new ThreadFactory() {
            private final AtomicInteger made = new AtomicInteger();

            @Override
            public Thread newThread(Runnable body) {
                return new Thread(body, prefix + made.incrementAndGet());
            }
        });
    }

    /** Starts a thread, or returns null if the platform has none to give: the caller then does the work itself. */
    public @Nullable Daemon start(Runnable body) {
        if (TeaVm.isHere() || factory == null) {
            return null;
        }
        try {
            Thread thread = factory.newThread(body);
            thread.setDaemon(true);
            thread.start();
            return new Daemon(thread);
        } catch (OutOfMemoryError | RuntimeException refused) {
            return null;
        }
    }

    /** A thread that has been started. */
    public static final class Daemon {
        private final Thread thread;

        private Daemon(Thread thread) {
            this.thread = thread;
        }

        public void unpark() {
            if (!TeaVm.isHere()) {
                LockSupport.unpark(thread);
            }
        }

        /** Waits for it to end. An interrupt is kept for later. */
        public void await() {
            boolean interrupted = false;
            while (!TeaVm.isHere() && thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) {
                RuntimeThread.interrupt();
            }
        }
    }
}
