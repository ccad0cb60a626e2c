package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.platform.Daemons;
import dev.tactus.runtime.internal.platform.Strand;
import dev.tactus.runtime.internal.turn.RaceHooks;
import dev.tactus.runtime.internal.turn.Work;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on their calling threads, with help. A caller waits only for pieces that a helper has begun, and meanwhile
 * takes only work from inside those pieces, so neither sharing nor nesting can deadlock.
 */
public final class Pool {
    private final int threads;
    private final Board board;
    private final Crew crew;

    /** When a job last ended that had help, or was long enough for it. Only a hint, so the last writer may win. */
    volatile long lastBusy = System.nanoTime() - Waiting.SPIN_NANOS;

    public Pool(int threads) {
        this(threads, Daemons.WORKERS, Waiting.SPIN_THEN_PARK);
    }

    Pool(int threads, Daemons daemons, Waiting waiting) {
        this.threads = threads;
        board = new Board(2 * threads + 4);
        crew = new Crew(threads - 1, board, daemons, waiting);
    }

    public int threads() {
        return threads;
    }

    /** Runs every piece of a job, and returns when all are done: with the race that the race check found, if any. */
    @Nullable
    Error run(Job job) {
        Strand strand = Strand.current();
        job.enter(strand);
        Error race = null;
        if (RaceHooks.isWatching()) {
            race = job.runWatched(strand);
        } else if (threads == 1) {
            job.runInOrder(strand);
        } else if (job.size() < 2) {
            job.runTimed(strand);
        } else {
            share(job, strand);
        }
        job.leave();
        return race;
    }

    private void share(Job job, Strand strand) {
        job.claims.open(job.size());
        // A full board has more than enough on it for every worker.
        int slot = board.post(job);
        int helped;
        try {
            crew.invite();
            job.wakeOuterCallers();
            helped = job.lead(strand);
        } finally {
            if (slot != Board.FULL) {
                board.remove(slot);
            }
        }
        if (helped > 0) {
            join(job, helped, strand);
        }
    }

    private void join(Job job, int helped, Strand strand) {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (job.piecesHelped() != helped) {
            Job inner = board.find(job);
            if (inner != null) {
                inner.help(strand, job);
                start = System.nanoTime();
            } else if (!crew.waiting.pause(System.nanoTime() - start)) {
                // The helpers still use the caller's data, so an interrupt has to wait for them too.
                interrupted |= Strand.takeInterrupt();
                park(job, helped);
            }
        }
        if (interrupted) {
            Strand.interrupt();
        }
    }

    private void park(Job job, int helped) {
        job.parkedCaller = Strand.current();
        if (job.piecesHelped() != helped && board.find(job) == null) {
            Strand.park();
        }
        job.parkedCaller = null;
    }

    public void close() {
        crew.close();
        // From inside a section, a worker may be this very thread, or be waiting for it.
        if (Work.current() == null) {
            crew.awaitEnd();
        }
    }
}
