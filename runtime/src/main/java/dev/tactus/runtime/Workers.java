package dev.tactus.runtime;

import dev.tactus.Shared;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.pool.Pool;
import dev.tactus.runtime.internal.pool.RangeLoop;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import java.util.Objects;

/**
 * A small pool of threads for parallel sections, in which the calling thread takes part. Many dispatchers may share
 * one, from any number of threads. Its threads are daemons named {@code tactus-worker-}<i>n</i>; they start when they
 * are first needed, and use no CPU while the pool is idle.
 *
 * <p>A loop that is too short to gain runs on the caller alone. An interrupt of the caller is kept until the section
 * has ended.
 *
 * <p>An element of a loop may be a dispatcher, such as one room of a server. The room's systems may fire its events,
 * start its tasks, change its populations and run its sections on this same pool. The same calls on the server's
 * dispatcher or populations are an {@link IllegalStateException}.
 */
@Shared
public final class Workers implements AutoCloseable {
    private static final int MAX_THREADS = 1024;

    static {
        Pool.findWith(workers -> workers.pool);
    }

    private final Pool pool;

    private Workers(int threads) {
        pool = new Pool(threads);
    }

    /**
     * Makes a pool of that many threads, of which the caller counts as one.
     *
     * @throws IllegalArgumentException unless {@code threads} is from 1 to 1,024
     */
    public static Workers of(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads is " + threads + ". Give a number from 1 to " + MAX_THREADS
                    + "; the calling thread counts as one.");
        }
        return new Workers(threads);
    }

    /** Makes a pool that runs everything on the calling thread, with the same results as any other. */
    public static Workers serial() {
        return new Workers(1);
    }

    /** Makes a pool with one thread for each available processor. */
    public static Workers ofCores() {
        return new Workers(Math.min(RuntimeThread.cores(), MAX_THREADS));
    }

    /**
     * Refuses a call from a parallel or overlapped system, or from the body of {@link #forRange}, whichever thread it
     * runs on. Call it first in a method that changes shared state.
     *
     * @throws IllegalStateException if the caller is such code
     */
    public static void checkSerial() {
        ParallelTurn.requireSerial("make this call");
    }

    /** How many threads may work at once, counting the caller. */
    public int threads() {
        return pool.threads();
    }

    /**
     * Calls the body for each index from {@code from} up to but not including {@code to}, in parallel, and returns when
     * all have run. It may be called from any system, parallel or not. Changes that the body hands to {@link Deferred}
     * keep the order of their indices.
     *
     * <p>An index that throws does not stop the others. The exception of the lowest is rethrown, with the rest
     * suppressed.
     *
     * @throws IllegalArgumentException if {@code to} is less than {@code from}
     */
    public void forRange(int from, int to, RangeBody body) {
        Objects.requireNonNull(body, "The body of the loop is null.");
        if (to < from) {
            throw new IllegalArgumentException("The range from " + from + " to " + to + " runs backwards. Give the"
                    + " first index, and then the one after the last.");
        }
        RangeLoop.run(pool, from, to, body);
    }

    /**
     * Stops the threads, and waits for them to end unless it is called from inside a section. A section that is under
     * way still finishes, and later ones run on their calling thread.
     */
    @Override
    public void close() {
        pool.close();
    }
}
