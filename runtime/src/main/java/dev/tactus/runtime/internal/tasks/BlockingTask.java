package dev.tactus.runtime.internal.tasks;

import dev.tactus.runtime.BlockingScript;
import dev.tactus.runtime.Waiter;
import dev.tactus.runtime.internal.GwtIncompatible;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.MeasuredWork;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.platform.ScriptThread;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import dev.tactus.runtime.internal.turn.RaceHooks;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** A {@link BlockingScript}, on a thread that stands in for the frame's while it runs. */
@GwtIncompatible
final class BlockingTask extends WaitingTask implements Waiter, Runnable {
    /** Each {@code finally} block that waits takes one. A loop that swallows them would take them for ever. */
    private static final int MAX_CANCELLATIONS = 1000;

    private final ScriptThread thread;
    private @Nullable BlockingScript script;
    private @Nullable Throwable failure;
    private double waited;
    private long wait;
    private int cancellations;

    // Where the frame's thread stood when it resumed the script.
    private @Nullable RuntimeThread driver;
    private @Nullable ParallelTurn turn;
    private int depth;
    private @Nullable Object watch;
    private @Nullable MeasuredWork work;

    BlockingTask(TaskView view, ThreadFactory threads, BlockingScript script) {
        super(view, script);
        this.thread = new ScriptThread(threads);
        this.script = script;
    }

    @Override
    long step(double seconds) throws Throwable {
        waited = seconds;
        driver = RuntimeThread.current().actingFor;
        turn = ParallelTurn.current();
        work = RuntimeThread.current().work;
        depth = queue.calls.depth();
        watch = RaceHooks.scriptResumes();
        thread.resume(this);
        driver = null;
        Throwable thrown = failure;
        failure = null;
        if (thrown != null) {
            throw thrown;
        }
        return wait;
    }

    @Override
    boolean runsGameWhenCancelled() {
        return thread.hasStarted();
    }

    @Override
    void unwind() throws Throwable {
        if (thread.hasStarted()) {
            step(0);
        }
        script = null;
    }

    @Override
    public void run() {
        try {
            takeOver();
            BlockingScript body = Objects.requireNonNull(script);
            script = null;
            body.run(this);
        } catch (Cancellation e) {
            // A resource that fails to close hangs its exception on the one that is passing.
            for (Throwable thrown : e.getSuppressed()) {
                if (!(thrown instanceof Cancellation)) {
                    failure = Throwables.first(failure, thrown);
                }
            }
        } catch (Throwable e) {
            failure = e;
        }
        wait = END;
        handBack();
        actFor(RuntimeThread.current(), null);
        thread.finish();
    }

    @Override
    public double waitFor(double seconds) {
        requireOwnCode();
        return await(isActive() ? queue.waitTicks(seconds) : END);
    }

    @Override
    public double waitFrames(int count) {
        requireOwnCode();
        return await(isActive() ? inFrames(count) : END);
    }

    private void requireOwnCode() {
        if (!thread.isCurrent() || queue.calls.depth() != depth || !Objects.equals(ParallelTurn.current(), turn)) {
            throw new IllegalStateException("Only the script that was given this Waiter can wait on it, on its own"
                    + " thread, and not from a handler or a parallel loop. Elsewhere, use Tasks.delay.");
        }
    }

    private double await(long length) {
        if (isActive()) {
            wait = length;
            suspend();
            if (isActive()) {
                return waited;
            }
        }
        if (++cancellations > MAX_CANCELLATIONS) {
            failure = new IllegalStateException("The script was cancelled but keeps waiting, so its thread is left"
                    + " parked. Let the Error from waitFor through: catch Exception, not Throwable.");
            suspend();
        }
        throw new Cancellation();
    }

    private void takeOver() {
        actFor(Objects.requireNonNull(driver), turn);
        RaceHooks.scriptRuns(watch);
        if (work != null) {
            work.join();
        }
    }

    /** The frame's thread waits for this one, so a listener's exception must not keep it from going on. */
    private void handBack() {
        try {
            if (work != null) {
                work.leave();
            }
        } catch (RuntimeException | Error e) {
            failure = Throwables.first(failure, e);
        }
        RaceHooks.scriptStops();
    }

    private static void actFor(RuntimeThread other, @Nullable ParallelTurn othersTurn) {
        RuntimeThread.current().actingFor = other;
        RuntimeThread.current().turn = othersTurn;
    }

    private void suspend() {
        handBack();
        thread.suspend();
        takeOver();
    }

    /** An error, so that {@code catch (Exception e)} lets it through. */
    private static final class Cancellation extends Error {
        private static final long serialVersionUID = 1L;

        Cancellation() {
            super("The script was cancelled.");
        }
    }
}
