package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.platform.Daemons;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One of the {@link WorkerThreads}. It searches the board, helps, and parks when it finds nothing. */
final class Worker implements Runnable {
    private static final int UNSTARTED = 0;
    private static final int AWAKE = 1;
    private static final int PARKED = 2;

    /** Whoever moves this to AWAKE counts the worker as searching. One that could not start stays AWAKE. */
    private final AtomicInteger state = new AtomicInteger(UNSTARTED);

    private final WorkerThreads workers;
    private final JobBoard board;

    /** Set by the thread itself, before it first parks. */
    private volatile @Nullable RuntimeThread parked;

    private volatile Daemons.@Nullable Daemon thread;

    Worker(WorkerThreads workers, JobBoard board) {
        this.workers = workers;
        this.board = board;
    }

    /** Wakes or starts this worker, and says whether it did. */
    boolean wake() {
        int seen = state.get();
        if (seen == AWAKE || !state.compareAndSet(seen, AWAKE)) {
            return false;
        }
        workers.searching.incrementAndGet();
        if (seen == PARKED) {
            unpark();
            return true;
        }
        Daemons.Daemon started = workers.daemons.start(this);
        if (started == null) {
            workers.searching.decrementAndGet();
            return false;
        }
        thread = started;
        return true;
    }

    void unpark() {
        RuntimeThread.unpark(parked);
    }

    void awaitEnd() {
        Daemons.Daemon started = thread;
        if (started != null) {
            started.await();
        }
    }

    @Override
    public void run() {
        RuntimeThread own = RuntimeThread.current();
        parked = own;
        while (!workers.isClosed()) {
            Job job = search();
            if (job == null) {
                rest();
            } else {
                workers.stopSearching();
                // An interrupt that one system left behind must not fail the next.
                RuntimeThread.takeInterrupt();
                job.help(own, null);
                workers.searching.incrementAndGet();
            }
        }
    }

    private @Nullable Job search() {
        long start = System.nanoTime();
        Job job = board.find(null);
        while (job == null && !workers.isClosed() && workers.waiting.pause(System.nanoTime() - start)) {
            job = board.find(null);
        }
        return job;
    }

    // A caller posts and then reads the counts; a worker lowers a count and then reads the board. All four are
    // sequentially consistent, so either the caller wakes a worker or the worker sees the job.
    private void rest() {
        state.set(PARKED);
        workers.searching.decrementAndGet();
        while (state.get() == PARKED && !workers.isClosed() && board.find(null) == null) {
            // An interrupt would make every park return at once.
            RuntimeThread.takeInterrupt();
            RuntimeThread.park();
        }
        if (state.compareAndSet(PARKED, AWAKE)) {
            workers.searching.incrementAndGet();
        }
    }
}
