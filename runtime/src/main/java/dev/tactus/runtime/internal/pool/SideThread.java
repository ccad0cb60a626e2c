package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.platform.Daemons;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import org.jspecify.annotations.Nullable;

/** One thread that runs one piece of work at a time, while its owner goes on. */
public final class SideThread {
    private final Daemons daemons;
    private final Waiting waiting;
    private Daemons.@Nullable Daemon thread;
    private boolean refused;

    /** Setting it releases the owner's writes to the thread, and clearing it releases the thread's to the owner. */
    private volatile @Nullable ParallelTurn pending;

    /** Written before the owner's last look at {@link #pending}, and read after that is cleared: one side sees. */
    private volatile @Nullable RuntimeThread parkedOwner;

    private volatile boolean closed;

    public SideThread() {
        this(Daemons.OVERLAPS, Waiting.SPIN_THEN_PARK);
    }

    SideThread(Daemons daemons, Waiting waiting) {
        this.daemons = daemons;
        this.waiting = waiting;
    }

    /** Starts the work, or does it here if there can be no thread. The last must have been joined. */
    public void start(ParallelTurn work) {
        if (thread == null && !refused && !closed) {
            thread = daemons.start(this::serve);
            // Work that has once run on the owner stays there, since it may be bound to its thread.
            refused = thread == null;
        }
        if (thread == null || closed) {
            work.run(RuntimeThread.current());
        } else {
            pending = work;
            thread.unpark();
        }
    }

    private void serve() {
        while (!closed) {
            ParallelTurn work = pending;
            // An interrupt would fail the next run, or make every park return at once.
            RuntimeThread.takeInterrupt();
            if (work == null) {
                RuntimeThread.park();
            } else {
                work.run(RuntimeThread.current());
                pending = null;
                RuntimeThread.unpark(parkedOwner);
            }
        }
    }

    /** Waits until the work is done. An interrupt is kept for later. */
    public void join() {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (pending != null) {
            if (!waiting.pause(System.nanoTime() - start)) {
                interrupted |= RuntimeThread.takeInterrupt();
                parkedOwner = RuntimeThread.current();
                if (pending != null) {
                    RuntimeThread.park();
                }
                parkedOwner = null;
            }
        }
        if (interrupted) {
            RuntimeThread.interrupt();
        }
    }

    /** Waits for the work, and then for the thread to end. */
    public void close() {
        join();
        closed = true;
        if (thread != null) {
            thread.unpark();
            thread.await();
        }
    }
}
