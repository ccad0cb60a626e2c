package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.platform.Daemons;
import java.util.concurrent.atomic.AtomicInteger;

/** The workers of a pool, and when to wake them. A caller wakes at most one; each that finds work wakes two more. */
final class WorkerThreads {
    /** Workers that will look at the board again before they park. */
    final AtomicInteger searching = new AtomicInteger();

    final Daemons daemons;
    final Waiting waiting;
    private final JobBoard board;
    private final Worker[] workers;

    /** Set before the workers are unparked, and read by each before it parks. */
    private volatile boolean closed;

    WorkerThreads(int size, JobBoard board, Daemons daemons, Waiting waiting) {
        this.board = board;
        this.daemons = daemons;
        this.waiting = waiting;
        workers = new Worker[size];
        for (int i = 0; i < size; i++) {
            workers[i] = new Worker(this, board);
        }
    }

    /** Sees to it that a worker soon finds the job that has just been posted. */
    void invite() {
        if (searching.get() <= 0) {
            wake(1);
        }
    }

    /** Callers have relied on the last searcher, so it passes on what it cannot take itself. */
    void stopSearching() {
        if (searching.decrementAndGet() <= 0 && workers.length > 1) {
            wake(Math.min(2, board.piecesLeft() - 1));
        }
    }

    private void wake(int count) {
        int woken = 0;
        for (int i = 0; woken < count && i < workers.length && !closed; i++) {
            woken += workers[i].wake() ? 1 : 0;
        }
    }

    boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
        for (Worker worker : workers) {
            worker.unpark();
        }
    }

    void awaitEnd() {
        for (Worker worker : workers) {
            worker.awaitEnd();
        }
    }
}
