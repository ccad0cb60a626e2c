package dev.tactus.runtime.internal.pool;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One thread that runs one piece of work at a time, while its owner goes on. */
public final class SideThread {
    private final ThreadFactory factory;
    private final Waiting waiting;
    private @Nullable Thread thread;
    private boolean refused;

    /** Setting it releases the owner's writes to the thread, and clearing it releases the thread's to the owner. */
    private volatile @Nullable Work pending;

    /** Written before the owner's last look at {@link #pending}, and read after that is cleared: one side sees. */
    private volatile @Nullable Thread parkedOwner;

    private volatile boolean closed;

    public SideThread() {
        this(Daemons.OVERLAPS, Waiting.SPIN_THEN_PARK);
    }

    SideThread(ThreadFactory factory, Waiting waiting) {
        this.factory = factory;
        this.waiting = waiting;
    }

    /** Starts the work, or does it here if there can be no thread. The last must have been joined. */
    public void start(Work work) {
        if (thread == null && !refused && !closed) {
            thread = Daemons.start(factory, new Runnable() {
                @Override
                public void run() {
                    serve();
                }
            });
            // Work that has once run on the owner stays there, since it may be bound to its thread.
            refused = thread == null;
        }
        if (refused || closed) {
            work.runHere();
        } else {
            pending = work;
            LockSupport.unpark(thread);
        }
    }

    private void serve() {
        while (!closed) {
            Work work = pending;
            // An interrupt would fail the next run, or make every park return at once.
            Thread.interrupted();
            if (work == null) {
                LockSupport.park(this);
            } else {
                work.runHere();
                pending = null;
                LockSupport.unpark(parkedOwner);
            }
        }
    }

    /** Waits until the work is done. An interrupt is kept for later. */
    public void join() {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (pending != null) {
            if (!waiting.pause(System.nanoTime() - start)) {
                interrupted |= Thread.interrupted();
                parkedOwner = Thread.currentThread();
                if (pending != null) {
                    LockSupport.park(this);
                }
                parkedOwner = null;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits for the work, and then for the thread to end. */
    public void close() {
        join();
        closed = true;
        if (thread != null) {
            LockSupport.unpark(thread);
            Daemons.await(thread);
        }
    }
}
