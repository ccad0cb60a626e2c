package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.BlockingScript;
import dev.tactus.runtime.Waiter;
import dev.tactus.runtime.internal.flow.Failures;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * A {@link BlockingScript} and its thread. Control is handed back and forth, so just one side runs at a time, and each
 * hand-over publishes all that the giver wrote. Semaphores do this, since a monitor would pin a virtual thread.
 */
final class BlockingTask extends Sleeper implements Waiter, Runnable {
    /** Each {@code finally} block that waits takes one. A loop that swallows them would take them for ever. */
    private static final int MAX_CANCELLATIONS = 1000;

    private final ThreadFactory threads;
    private final BlockingScript script;
    private final Semaphore scriptsTurn = new Semaphore(0);
    private final Semaphore callersTurn = new Semaphore(0);
    private @Nullable Thread thread;
    private @Nullable Throwable failure;
    private double waited;
    private long wait;
    private int cancellations;

    BlockingTask(Sleepers sleepers, TaskRules rules, ThreadFactory threads, BlockingScript script) {
        super(sleepers, rules, script);
        this.threads = Objects.requireNonNull(threads, "The thread factory is null.");
        this.script = script;
    }

    @Override
    long step(double waited) throws Throwable {
        this.waited = waited;
        if (thread == null) {
            thread = threads.newThread(this);
            if (thread == null) {
                throw new IllegalStateException(
                        "The thread factory made no thread. Give one that does, or use script.");
            }
            thread.start();
        } else {
            scriptsTurn.release();
        }
        callersTurn.acquireUninterruptibly();
        if (failure != null) {
            throw failure;
        }
        return wait;
    }

    @Override
    void unwind() throws Throwable {
        if (thread != null) {
            step(0);
        }
    }

    @Override
    public void run() {
        try {
            script.run(this);
        } catch (Cancellation e) {
            // A resource that fails to close hangs its exception on the one that is passing.
            for (Throwable thrown : e.getSuppressed()) {
                if (!(thrown instanceof Cancellation)) {
                    failure = Failures.first(failure, thrown);
                }
            }
        } catch (Throwable e) {
            failure = e;
        }
        wait = END;
        callersTurn.release();
    }

    @Override
    public double waitFor(double seconds) {
        if (!Thread.currentThread().equals(thread)) {
            throw new IllegalStateException("Only the script that was given this Waiter can wait on it, on its own"
                    + " thread. Elsewhere, use Tasks.delay.");
        }
        if (isActive()) {
            wait = rules.waitTicks(seconds);
            handBack();
            if (isActive()) {
                return waited;
            }
        }
        if (++cancellations > MAX_CANCELLATIONS) {
            failure = new IllegalStateException("The script was cancelled but keeps waiting, so its thread is left"
                    + " parked. Let the Error from waitFor through: catch Exception, not Throwable.");
            handBack();
        }
        throw new Cancellation();
    }

    private void handBack() {
        callersTurn.release();
        scriptsTurn.acquireUninterruptibly();
    }

    /** An error, so that {@code catch (Exception e)} lets it through. */
    private static final class Cancellation extends Error {
        private static final long serialVersionUID = 1L;

        Cancellation() {
            super("The script was cancelled.");
        }
    }
}
