package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.RangeBody;
import dev.tactus.runtime.SystemHost;
import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The loop of an adapter's {@code ParallelIteratingSystem}, and the changes that wait for its end. */
public final class EntityLoop implements Deferred {
    private final RangeBody body;
    private final List<Runnable> changes = new ArrayList<>();
    private @Nullable Workers serial;

    // Written only while no entity is being visited, so that every thread of the loop reads them safely.
    private boolean visiting;
    private @Nullable ParallelTurn around;
    private @Nullable RuntimeThread caller;

    public EntityLoop(RangeBody body) {
        this.body = body;
    }

    public boolean isVisiting() {
        return visiting;
    }

    /** Visits each index, and then applies the changes. An engine that no dispatcher drives has no source. */
    public void run(SystemHost.@Nullable WorkerSource source, int size) {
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

    /** Outside the loop, a change applies at once. */
    public void defer(Runnable change) {
        Objects.requireNonNull(change, "The deferred change is null.");
        if (visiting) {
            add(change);
        } else {
            change.run();
        }
    }

    /** Each join hands a change outwards, in the order of its indices, until it is back with the loop's caller. */
    @Override
    @SuppressWarnings("ReferenceEquality") // That very work is meant.
    public void add(Runnable change) {
        ParallelTurn work = ParallelTurn.current();
        if (work == null && RuntimeThread.current() != caller) {
            throw new IllegalStateException("Cannot defer a change from a thread that the loop did not give the entity."
                    + " Spread the work with Workers.forRange.");
        }
        if (work == null || work == around) {
            changes.add(change);
        } else {
            work.deferAndKeep(this, change);
        }
    }
}
