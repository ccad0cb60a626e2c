package dev.tactus.runtime.internal.pool;

import org.jspecify.annotations.Nullable;

/** A job that asks for help when its {@link Pace} says so. Each run is {@link #plan}, {@link #add}, {@link #run}. */
public final class PacedJob {
    private final Job job = new Job();
    private final Pace pace = new Pace();
    private boolean invite;
    private boolean timed;

    /** Begins a run over that many elements and plain systems, and returns into how many pieces to cut a range. */
    public int plan(Pool pool, long units) {
        job.clear();
        if (units < 2 || pool.threads() == 1) {
            invite = false;
            timed = false;
            return 1;
        }
        invite = pace.plan(units);
        timed = pace.wantsTime();
        return pace.pieces(pool.threads());
    }

    public void add(Piece piece) {
        job.add(piece);
    }

    /** Returns the race that the race check found, if any. */
    public @Nullable Error run(Pool pool) {
        long start = timed ? System.nanoTime() : 0;
        Error race = pool.run(job, invite);
        if (timed) {
            pace.record(System.nanoTime() - start);
        }
        return race;
    }
}
