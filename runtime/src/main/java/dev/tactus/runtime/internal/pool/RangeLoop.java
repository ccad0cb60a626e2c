package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.RangeBody;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.MeasuredWork;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.turn.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one thread reuses for one {@code forRange} of a program, so that each loop learns its own pace. */
public final class RangeLoop {
    private final PacedJob job = new PacedJob();
    private final List<Indices> pieces = new ArrayList<>();
    private final Failures failures = new Failures("The body of forRange");
    private @Nullable RangeBody body;
    private @Nullable MeasuredWork work;

    /** For when the loop runs inside itself. */
    private @Nullable RangeLoop inner;

    private RangeLoop() {}

    /** Runs every index, and throws the failure of the lowest, if any, with the others suppressed. */
    public static void run(Pool pool, int from, int to, RangeBody body) {
        RuntimeThread thread = RuntimeThread.current();
        // A body's class stands for its place in the program.
        RangeLoop loop = (RangeLoop) thread.loopOf(body.getClass());
        if (loop == null) {
            loop = new RangeLoop();
            thread.keepLoop(body.getClass(), loop);
        }
        loop.firstIdle().share(pool, from, (long) to - from, body, thread.work);
    }

    private RangeLoop firstIdle() {
        if (body == null) {
            return this;
        }
        if (inner == null) {
            inner = new RangeLoop();
        }
        return inner.firstIdle();
    }

    private void share(Pool pool, int from, long length, RangeBody running, @Nullable MeasuredWork callers) {
        int parts = (int) Math.min(length, job.plan(pool, length));
        for (int i = 0; i < parts; i++) {
            if (i == pieces.size()) {
                pieces.add(new Indices());
            }
            pieces.get(i).cover(from, length, i, parts);
            job.add(pieces.get(i));
        }
        Error race;
        body = running;
        work = callers;
        try {
            race = job.run(pool);
        } finally {
            body = null;
            work = null;
        }
        for (int i = 0; i < parts; i++) {
            pieces.get(i).commitPosts();
            pieces.get(i).commitChanges(false);
        }
        Throwables.rethrow("The body of forRange", failures.takeFirst(race));
    }

    private final class Indices extends Piece {
        Indices() {
            super(null, failures);
        }

        @Override
        protected void perform() {
            RangeBody running = Objects.requireNonNull(body);
            MeasuredWork helped = work != null && work.join() ? work : null;
            for (int i = from(), end = to(); i < end; i++) {
                try {
                    running.run(i);
                    keepElement();
                } catch (Throwable e) {
                    abortElement(i, null, e);
                }
            }
            if (helped != null) {
                helped.leave();
            }
        }
    }
}
