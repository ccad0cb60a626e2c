package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.pool.PacedJob;
import dev.tactus.runtime.internal.pool.Pool;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Neighbouring parallel systems, which run at once. A pass includes those that are due, and then calls {@link #run}.
 */
public final class Section {
    private final PacedJob job = new PacedJob();
    private final CallStack calls;
    private final List<ParallelSystem> systems = new ArrayList<>();

    public Section(CallStack calls) {
        this.calls = calls;
    }

    /** Takes its next systems, in order. */
    public Section add(ParallelSystem... more) {
        Collections.addAll(systems, more);
        return this;
    }

    /** Forgets what a pass included before a neighbour's condition threw. */
    public void open() {
        for (int i = 0; i < systems.size(); i++) {
            systems.get(i).leaveOut();
        }
    }

    /** Runs the included systems, waits for them, applies their changes, and reports or throws their failures. */
    public void run(Workers workers) {
        Objects.requireNonNull(workers, "The root's Workers is null. Give it Workers.of(threads) or Workers.serial().");
        Pool pool = Pool.of(workers);
        long units = 0;
        for (int i = 0; i < systems.size(); i++) {
            units += systems.get(i).units();
        }
        int most = job.plan(pool, units);
        for (int i = 0; i < systems.size(); i++) {
            for (int k = 0, chunks = systems.get(i).cut(most); k < chunks; k++) {
                job.add(systems.get(i).chunk(k));
            }
        }
        Join.settle(calls, systems, job.run(pool));
    }
}
