package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.platform.Daemons;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import dev.tactus.runtime.internal.turn.RaceHooks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on their calling threads, with help. A caller waits only for pieces that a helper has begun, and meanwhile
 * takes only work from inside those pieces, so neither sharing nor nesting can deadlock.
 */
public final class Pool {
    /** Reads the private field of a {@link Workers}, whose API shows no internal type. */
    public interface Finder {
        Pool poolOf(Workers workers);
    }

    /** Set once, while {@link Workers} is initialized, and so before it has any instance. */
    private static @Nullable Finder finder;

    private final int threads;
    private final JobBoard board;
    private final WorkerThreads workers;

    /** When a job last ended that had help, or was long enough for it. Only a hint, so the last writer may win. */
    volatile long lastBusy = System.nanoTime() - Waiting.SPIN_NANOS;

    public Pool(int threads) {
        this(threads, Daemons.WORKERS, Waiting.SPIN_THEN_PARK);
    }

    Pool(int threads, Daemons daemons, Waiting waiting) {
        this.threads = threads;
        board = new JobBoard(2 * threads + 4);
        workers = new WorkerThreads(threads - 1, board, daemons, waiting);
    }

    public static void findWith(Finder ofWorkers) {
        finder = ofWorkers;
    }

    public static Pool of(Workers workers) {
        return Objects.requireNonNull(finder).poolOf(workers);
    }

    public int threads() {
        return threads;
    }

    /** Runs every piece of a job, and returns when all are done: with the race that the race check found, if any. */
    @Nullable
    Error run(Job job) {
        RuntimeThread thread = RuntimeThread.current();
        job.enter(thread);
        Error race = null;
        if (RaceHooks.isWatching()) {
            race = job.runWatched(thread);
        } else if (threads == 1) {
            job.runInOrder(thread);
        } else if (job.size() < 2) {
            job.runTimed(thread);
        } else {
            share(job, thread);
        }
        job.leave();
        return race;
    }

    private void share(Job job, RuntimeThread thread) {
        job.claims.open(job.size());
        // A full board has more than enough on it for every worker.
        int slot = board.post(job);
        int helped;
        try {
            workers.invite();
            job.wakeOuterCallers();
            helped = job.lead(thread);
        } finally {
            if (slot != JobBoard.FULL) {
                board.remove(slot);
            }
        }
        if (helped > 0) {
            join(job, helped, thread);
        }
    }

    private void join(Job job, int helped, RuntimeThread thread) {
        boolean interrupted = false;
        long start = System.nanoTime();
        while (job.piecesHelped() != helped) {
            Job inner = board.find(job);
            if (inner != null) {
                inner.help(thread, job);
                start = System.nanoTime();
            } else if (!workers.waiting.pause(System.nanoTime() - start)) {
                // The helpers still use the caller's data, so an interrupt has to wait for them too.
                interrupted |= RuntimeThread.takeInterrupt();
                park(job, helped);
            }
        }
        if (interrupted) {
            RuntimeThread.interrupt();
        }
    }

    private void park(Job job, int helped) {
        job.parkedCaller = RuntimeThread.current();
        if (job.piecesHelped() != helped && board.find(job) == null) {
            RuntimeThread.park();
        }
        job.parkedCaller = null;
    }

    public void close() {
        workers.close();
        // From inside a section, a worker may be this very thread, or be waiting for it.
        if (ParallelTurn.current() == null) {
            workers.awaitEnd();
        }
    }
}
