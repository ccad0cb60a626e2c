package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.platform.Daemons;
import dev.tactus.runtime.internal.platform.Strand;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One thread of a {@link Crew}. It searches the board, helps, and parks when it finds nothing. */
final class Worker implements Runnable {
    private static final int UNSTARTED = 0;
    private static final int AWAKE = 1;
    private static final int PARKED = 2;

    /** Whoever moves this to AWAKE counts the worker as searching. One that could not start stays AWAKE. */
    private final AtomicInteger state = new AtomicInteger(UNSTARTED);

    private final Crew crew;
    private final Board board;

    /** Set by the thread itself, before it first parks. */
    private volatile @Nullable Strand strand;

    private volatile Daemons.@Nullable Daemon thread;

    Worker(Crew crew, Board board) {
        this.crew = crew;
        this.board = board;
    }

    /** Wakes or starts this worker, and says whether it did. */
    boolean wake() {
        int seen = state.get();
        if (seen == AWAKE || !state.compareAndSet(seen, AWAKE)) {
            return false;
        }
        crew.searching.incrementAndGet();
        if (seen == PARKED) {
            unpark();
            return true;
        }
        Daemons.Daemon started = crew.daemons.start(this);
        if (started == null) {
            crew.searching.decrementAndGet();
            return false;
        }
        thread = started;
        return true;
    }

    void unpark() {
        Strand.unpark(strand);
    }

    void awaitEnd() {
        Daemons.Daemon started = thread;
        if (started != null) {
            started.await();
        }
    }

    @Override
    public void run() {
        Strand own = Strand.current();
        strand = own;
        while (!crew.isClosed()) {
            Job job = search();
            if (job == null) {
                rest();
            } else {
                crew.stopSearching();
                // An interrupt that one system left behind must not fail the next.
                Strand.takeInterrupt();
                job.help(own, null);
                crew.searching.incrementAndGet();
            }
        }
    }

    private @Nullable Job search() {
        long start = System.nanoTime();
        Job job = board.find(null);
        while (job == null && !crew.isClosed() && crew.waiting.pause(System.nanoTime() - start)) {
            job = board.find(null);
        }
        return job;
    }

    // A caller posts and then reads the counts; a worker lowers a count and then reads the board. All four are
    // sequentially consistent, so either the caller wakes a worker or the worker sees the job.
    private void rest() {
        state.set(PARKED);
        crew.searching.decrementAndGet();
        while (state.get() == PARKED && !crew.isClosed() && board.find(null) == null) {
            // An interrupt would make every park return at once.
            Strand.takeInterrupt();
            Strand.park();
        }
        if (state.compareAndSet(PARKED, AWAKE)) {
            crew.searching.incrementAndGet();
        }
    }
}
