package dev.tactus.runtime.internal.pool;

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

    public void add(Work piece) {
        job.add(piece);
    }

    public void run(Pool pool) {
        long start = timed ? System.nanoTime() : 0;
        pool.run(job, invite);
        if (timed) {
            pace.record(System.nanoTime() - start);
        }
    }
}
