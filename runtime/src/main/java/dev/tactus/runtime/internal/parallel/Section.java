package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.pool.PacedJob;
import dev.tactus.runtime.internal.pool.Pool;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Neighbouring parallel systems, which run at once. Each pass is {@link #open}, the includes, and {@link #run}. */
public final class Section {
    private final PacedJob job = new PacedJob();
    private final ParallelSystem[] systems;
    private final Join join;

    /** Takes the systems in order. */
    public Section(Failures failures, @Nullable DeferredQueue deferred, ParallelSystem... systems) {
        this.systems = systems;
        join = new Join(failures, deferred, systems);
    }

    /** Forgets what an aborted pass included. */
    public void open() {
        for (ParallelSystem system : systems) {
            system.leaveOut();
        }
    }

    /** Runs the included systems, waits for them, applies their changes, and reports or throws their failures. */
    public void run(Workers workers) {
        Pool pool = Pool.of(Objects.requireNonNull(
                workers, "The root's Workers is null. Give it Workers.of(threads) or Workers.serial()."));
        long units = 0;
        for (ParallelSystem system : systems) {
            units += system.units();
        }
        int most = job.plan(pool, units);
        for (ParallelSystem system : systems) {
            for (int i = 0, chunks = system.cut(most); i < chunks; i++) {
                job.add(system.chunk(i));
            }
        }
        job.run(pool);
        join.settle();
    }
}
