package dev.tactus.runtime.internal.platform;

import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * A thread that runs only while its caller waits. Each hand-over publishes all that the giver wrote. Semaphores do
 * this, since a monitor would pin a virtual thread.
 */
public final class ScriptThread {
    private final Semaphore ownTurn = new Semaphore(0);
    private final Semaphore callersTurn = new Semaphore(0);
    private final ThreadFactory threads;
    private @Nullable Thread thread;

    public ScriptThread(ThreadFactory threads) {
        this.threads = Objects.requireNonNull(threads, "The thread factory is null.");
    }

    public boolean hasStarted() {
        return thread != null;
    }

    public boolean isCurrent() {
        return Thread.currentThread().equals(thread);
    }

    /** Starts the body, or lets it go on, and waits until it calls {@link #suspend} or {@link #finish}. */
    public void resume(Runnable body) {
        if (thread == null) {
            thread = threads.newThread(body);
            if (thread == null) {
                throw new IllegalStateException(
                        "The thread factory made no thread. Give one that does, or use script.");
            }
            thread.start();
        } else {
            ownTurn.release();
        }
        callersTurn.acquireUninterruptibly();
    }

    public void suspend() {
        callersTurn.release();
        ownTurn.acquireUninterruptibly();
    }

    public void finish() {
        callersTurn.release();
    }
}
