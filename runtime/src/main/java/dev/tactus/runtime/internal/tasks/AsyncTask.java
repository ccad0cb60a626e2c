package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.ResultHandler;
import dev.tactus.runtime.Task;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Work on another thread, and then its result on the frame's. Handing itself to the queue publishes the result. */
final class AsyncTask<T> extends WaitingTask implements Runnable {
    private volatile @Nullable Callable<? extends T> work;
    private @Nullable ResultHandler<? super T> then;
    private @Nullable T result;
    private @Nullable Throwable failure;

    AsyncTask(TaskView view, Callable<? extends T> work, ResultHandler<? super T> then) {
        super(view, then);
        this.work = Objects.requireNonNull(work, "The work is null.");
        this.then = then;
    }

    Task startOn(Executor executor) {
        Objects.requireNonNull(executor, "The executor is null.");
        start(END);
        try {
            executor.execute(this);
        } catch (RuntimeException | Error refused) {
            cancel();
            throw refused;
        }
        return this;
    }

    @Override
    public void run() {
        try {
            Callable<? extends T> wanted = work;
            result = wanted == null ? null : wanted.call();
        } catch (Throwable e) {
            failure = e;
        }
        queue.finished(this);
    }

    /** Lines it up on the frame's thread, unless it has been cancelled. */
    void arrive() {
        if (isActive()) {
            sleep(0);
        } else {
            release();
        }
    }

    @Override
    @SuppressWarnings("NullAway") // The result is null only if the work returned that.
    long step(double waited) throws Throwable {
        if (failure != null) {
            throw failure;
        }
        then.accept(result);
        return END;
    }

    /** Work that has yet to begin never does. */
    @Override
    void release() {
        work = null;
        then = null;
        result = null;
        failure = null;
    }
}
