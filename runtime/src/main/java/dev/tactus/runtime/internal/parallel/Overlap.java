package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.flow.CallListener;
import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.pool.SideThread;
import org.jspecify.annotations.Nullable;

/** Runs one system on a thread of its own while the frame goes on, until control returns to the host. */
public final class Overlap implements CallListener, AutoCloseable {
    private final SideThread thread = new SideThread();
    private final ParallelSystem system;
    private final Join join;
    private boolean started;

    public Overlap(Failures failures, @Nullable DeferredQueue deferred, ParallelSystem system) {
        this.system = system;
        join = new Join(failures, deferred, system);
    }

    /**
     * Starts the system, which has been included. With workers of one thread it runs here and now, but its changes and
     * failures still wait for the join, so that the result is the same.
     */
    public void start(@Nullable Workers workers) {
        started = true;
        if (system.cut(1) == 0) {
            return;
        }
        if (workers != null && workers.threads() == 1) {
            system.chunk(0).runHere();
        } else {
            thread.start(system.chunk(0));
        }
    }

    /** Waits for the system if it has been started, applies its changes, and reports or throws its failures. */
    public void join() {
        // A change may fire an event that starts it again.
        while (started) {
            thread.join();
            started = false;
            join.settle();
        }
    }

    @Override
    public void enter() {}

    @Override
    public void leave(boolean outermost, boolean failed) {
        if (outermost) {
            join();
        }
    }

    @Override
    public void close() {
        thread.close();
    }
}
