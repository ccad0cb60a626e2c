package dev.tactus.runtime.internal.parallel;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.flow.Toggles;
import dev.tactus.runtime.internal.plan.EmptyPlan;
import dev.tactus.runtime.internal.time.Clocks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.function.Executable;

/** The parts that a generated dispatcher would hold, with a log of applied changes and of reported failures. */
final class Rig implements AutoCloseable {
    final Clocks clocks = new Clocks(new EmptyPlan());
    final DeferredQueue deferred = new DeferredQueue();
    final List<String> applied = new ArrayList<>();
    final List<String> reported = new ArrayList<>();
    final Failures failures;
    final Workers workers;

    Rig(ErrorPolicy policy, int threads) {
        workers = Workers.of(threads);
        failures = new Failures(policy, new Toggles(new EmptyPlan(), (index, on) -> {}));
        if (policy != ErrorPolicy.PROPAGATE) {
            failures.setHandler((system, subject, e) ->
                    reported.add(system + " " + subject + " " + e.getMessage() + " +" + e.getSuppressed().length));
        }
    }

    void defer(String name) {
        deferred.add(() -> applied.add(name));
    }

    ParallelSystem plain(String name, Executable body) {
        return new ParallelSystem(name, clocks) {
            @Override
            protected void run(Chunk chunk) throws Throwable {
                body.execute();
            }
        };
    }

    ParallelSystem each(String name, IntConsumer body) {
        return new ParallelSystem(name, clocks) {
            @Override
            protected void run(Chunk chunk) {
                for (int i = chunk.from(), end = chunk.to(); i < end; i++) {
                    try {
                        body.accept(i);
                        chunk.keep();
                    } catch (Throwable e) {
                        chunk.fail(i, e);
                    }
                }
            }
        };
    }

    Section section(ParallelSystem... systems) {
        return new Section(failures, deferred, systems);
    }

    /** Runs the body as {@code frame} or {@code fire} would. */
    void call(Runnable body) {
        deferred.enter();
        boolean failed = true;
        try {
            body.run();
            failed = false;
        } finally {
            deferred.leave(true, failed);
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
