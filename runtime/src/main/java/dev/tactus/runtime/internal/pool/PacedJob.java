package dev.tactus.runtime.internal.pool;

import org.jspecify.annotations.Nullable;

/**
 * A job that cuts its loops up only if they have lately been long enough to pay for waking a worker. Several systems
 * are always several pieces, and so get help: they may wait for each other. Each run is {@link #plan}, {@link #add},
 * {@link #run}.
 */
public final class PacedJob {
    /** In a virtual machine, the wake costs the caller up to 50 µs, and the worker comes later still. */
    private static final double WORTH_WAKING_NANOS = 250_000;

    /** Where jobs follow each other closely, one wake serves them all. */
    private static final double WORTH_HELP_NANOS = 100_000;

    /** Small pieces even out the threads' shares, and each costs a claim. */
    private static final double PIECE_NANOS = 10_000;

    private static final int MAX_PIECES_A_THREAD = 128;
    private static final int MAX_PIECES = 1024;

    /** A long run is forgotten slowly, so that a loop which is long in every few frames has help then. */
    private static final double MEMORY = 0.875;

    private final Job job = new Job();
    private long units;

    /** What one element or plain system takes. Until that is known, a run counts as long. */
    private double unitNanos = WORTH_WAKING_NANOS;

    /** Begins a run over that many elements and plain systems, and returns into how many pieces to cut a range. */
    public int plan(Pool pool, long count) {
        job.clear();
        units = count;
        double nanos = units * unitNanos;
        if (pool.threads() == 1 || !isWorthHelp(pool, nanos)) {
            return 1;
        }
        return (int) Math.min(nanos / PIECE_NANOS, Math.min(pool.threads() * MAX_PIECES_A_THREAD, MAX_PIECES));
    }

    private static boolean isWorthHelp(Pool pool, double nanos) {
        return nanos >= WORTH_WAKING_NANOS
                || (nanos >= WORTH_HELP_NANOS && System.nanoTime() - pool.lastBusy < Waiting.SPIN_NANOS);
    }

    public void add(Piece piece) {
        job.add(piece);
    }

    /** Returns the race that the race check found, if any. */
    public @Nullable Error run(Pool pool) {
        Error race = pool.run(job);
        if (units > 0 && pool.threads() > 1) {
            unitNanos = Math.max((double) job.busyNanos() / units, MEMORY * unitNanos);
            if (job.size() > 1 || job.busyNanos() >= WORTH_HELP_NANOS) {
                pool.lastBusy = System.nanoTime();
            }
        }
        return race;
    }
}
