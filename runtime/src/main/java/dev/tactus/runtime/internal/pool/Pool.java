package dev.tactus.runtime.internal.pool;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs jobs on their calling threads, with help. A caller waits only for pieces that a helper has begun, and meanwhile
 * takes only work from inside those pieces, so neither sharing nor nesting can deadlock.
 */
public final class Pool {
    private final int threads;
    private final Board board;
    private final Crew crew;

    public Pool(int threads) {
        this(threads, Daemons.WORKERS, Waiting.SPIN_THEN_PARK);
    }

    Pool(int threads, ThreadFactory factory, Waiting waiting) {
        this.threads = threads;
        board = new Board(2 * threads + 4);
        crew = new Crew(threads - 1, board, factory, waiting);
    }

    public static Pool of(PoolHandle handle) {
        return handle.pool;
    }

    public int threads() {
        return threads;
    }

    /**
     * Runs every piece of a job, and returns when all are done.
     *
     * @param invite whether to ask for help at once; if not, it comes only when the job has taken some milliseconds
     */
    void run(Job job, boolean invite) {
        Lane lane = Lane.open();
        job.enter(lane);
        if (threads == 1 || job.size() < 2) {
            job.runInOrder(lane);
        } else {
            share(job, invite, lane);
        }
        job.leave();
    }

    private void share(Job job, boolean invite, Lane lane) {
        job.open(invite);
        // A full board has more than enough on it for every worker.
        int slot = board.post(job);
        int helped;
        try {
            if (invite) {
                crew.invite();
                job.wakeOuterCallers();
            } else {
                crew.watch();
            }
            helped = job.lead(lane);
        } finally {
            if (slot != Board.FULL) {
                board.remove(slot);
            }
        }
        if (helped > 0) {
            join(job, helped, lane);
        }
    }

    private void join(Job job, int helped, Lane lane) {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (!job.hasBeenHelped(helped)) {
            Job inner = board.find(job);
            if (inner != null) {
                inner.help(lane, job);
                start = System.nanoTime();
            } else if (!crew.waiting.pause(System.nanoTime() - start)) {
                // The helpers still use the caller's data, so an interrupt has to wait for them too.
                interrupted |= Thread.interrupted();
                park(job, helped);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Only dozes, since every worker may be busy and a job inside this one stuck. */
    private void park(Job job, int helped) {
        job.parkedCaller = Thread.currentThread();
        if (!job.hasBeenHelped(helped) && board.find(job) == null) {
            LockSupport.parkNanos(this, Crew.DOZE_NANOS);
            board.notice();
        }
        job.parkedCaller = null;
    }

    public void close() {
        crew.close();
        // From inside a section, a worker may be this very thread, or be waiting for it.
        if (Lane.work() == null) {
            crew.awaitEnd();
        }
    }
}
