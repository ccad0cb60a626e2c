package dev.tactus.runtime;

import dev.tactus.runtime.SystemHost.WorkerSource;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jetbrains.annotations.Nullable;

/**
 * For authors of a {@link SystemHost}: the parallel loop of one of the engine's systems, and the changes that wait for
 * its end. Each adapter's {@code ParallelIteratingSystem} keeps one.
 */
public final class EntityLoop {
    private final Deferred afterLoop = this::passOutwards;
    private final RangeBody body;
    private final List<Runnable> changes = new ArrayList<>();
    private @Nullable Workers serial;

    // Written only while no entity is being visited, so that every thread of the loop reads them safely.
    private boolean visiting;
    private @Nullable ParallelTurn around;
    private @Nullable RuntimeThread caller;

    /** Makes a loop whose body processes the entity at an index, on any thread. */
    public EntityLoop(RangeBody body) {
        this.body = body;
    }

    /** Whether entities are being visited, so that the engine must refuse changes. */
    public boolean isVisiting() {
        return visiting;
    }

    /** Visits each index below {@code size}, and then applies the changes. With no source, it uses one thread. */
    public void run(@Nullable WorkerSource source, int size) {
        if (serial == null) {
            serial = Workers.serial();
        }
        Workers workers = source == null ? serial : source.workers();
        Throwable failure = null;
        around = ParallelTurn.current();
        caller = RuntimeThread.current();
        visiting = true;
        try {
            workers.forRange(0, size, body);
        } catch (Throwable e) {
            failure = e;
        }
        visiting = false;
        around = null;
        caller = null;
        for (int i = 0; i < changes.size(); i++) {
            try {
                // Taken out first, since it may fire an event that runs this loop again.
                Runnable change = changes.set(i, () -> {});
                change.run();
            } catch (Throwable e) {
                failure = Throwables.first(failure, e);
            }
        }
        changes.clear();
        Throwables.rethrow("A parallel loop", failure);
    }

    /** Makes a change when the loop ends, in the order of the indices. Outside the loop, it is made at once. */
    public void defer(Runnable change) {
        Objects.requireNonNull(change, "The deferred change is null.");
        if (visiting) {
            passOutwards(change);
        } else {
            change.run();
        }
    }

    /** Each join hands a change outwards, in the order of its indices, until it is back with the loop's caller. */
    @SuppressWarnings("ReferenceEquality") // That very turn is meant.
    private void passOutwards(Runnable change) {
        ParallelTurn turn = ParallelTurn.current();
        if (turn == null && RuntimeThread.current() != caller) {
            throw new IllegalStateException("Cannot defer a change from a thread that the loop did not give the entity."
                    + " Spread the work with Workers.forRange.");
        }
        if (turn == null || turn == around) {
            changes.add(change);
        } else {
            turn.deferAndKeep(afterLoop, change);
        }
    }
}
