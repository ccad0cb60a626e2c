package dev.tactus.runtime;

import dev.tactus.runtime.SystemHost.WorkerSource;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import dev.tactus.runtime.internal.turn.RaceHooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jetbrains.annotations.Nullable;

/**
 * For authors of a {@link SystemHost}: the parallel loop of one of the engine's systems, and the changes that wait for
 * its end. Each adapter's {@code ParallelIteratingSystem} keeps one.
 */
public final class EntityLoop {
    /**
     * The families of an engine in which a read may write: it fills a family's list after a change, and makes the
     * family when it is first asked for.
     */
    public interface Families {
        /** Does now whatever a read of a family would, so that many threads can read. */
        void beforeVisit();

        /** Ends that, before the deferred changes are made. */
        default void afterVisit() {}

        /** How many families the engine has. */
        int count();

        /** Begins to watch what the engine has once for all threads, such as an iterator. One thread needs no watch. */
        default void watch() {}

        /**
         * Ends that.
         *
         * @param trial whether just the very first entity ran, so that a suspicion is enough
         * @return what an entity has used and what to write instead, in whole sentences, or null
         */
        default @Nullable String endWatch(boolean trial) {
            return null;
        }
    }

    private final Deferred afterLoop = this::passOutwards;
    private final RangeBody body;
    private final @Nullable Families families;
    private final List<Runnable> changes = new ArrayList<>();
    private @Nullable Workers serial;
    private boolean hasSpread;
    private boolean staysOnOneThread;

    // Written only while no entity is being visited, so that every thread of the loop reads them safely.
    private boolean visiting;
    private @Nullable ParallelTurn around;
    private @Nullable RuntimeThread caller;

    /** Makes a loop whose body processes the entity at an index, on any thread. */
    public EntityLoop(RangeBody body) {
        this.body = body;
        families = null;
    }

    /**
     * Makes such a loop for an engine whose reads may write. Its very first entity runs alone, and so may ask for a
     * new family. If any other makes one, the loop ends with an {@link IllegalStateException}. If the first uses
     * what threads cannot share, the loop stays on one thread. If only others do, it ends with that exception first.
     */
    public EntityLoop(RangeBody body, Families families) {
        this.body = body;
        this.families = families;
    }

    /** Whether entities are being visited, so that the engine must refuse changes. */
    public boolean isVisiting() {
        return visiting;
    }

    /** Visits each index below {@code size}, and then applies the changes. With no source, it uses one thread. */
    public void run(@Nullable WorkerSource source, int size) {
        Workers workers = source == null ? serial() : source.workers();
        around = ParallelTurn.current();
        caller = RuntimeThread.current();
        visiting = true;
        Throwable failure = source == null || families == null || size == 0
                ? visit(workers, 0, size)
                : visitReading(families, workers, size);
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

    private Workers serial() {
        if (serial == null) {
            serial = Workers.serial();
        }
        return serial;
    }

    private @Nullable Throwable visit(Workers workers, int from, int to) {
        try {
            workers.forRange(from, to, body);
            return null;
        } catch (Throwable e) {
            return e;
        }
    }

    private @Nullable Throwable visitReading(Families read, Workers workers, int size) {
        // The race check must see every entity in one section, and reports a new family by itself.
        boolean watched = RaceHooks.isWatching();
        int alone = hasSpread || watched ? 0 : 1;
        hasSpread = true;
        Throwable first = alone == 0 ? null : visitWatching(read, workers, 0, alone, true);
        read.beforeVisit();
        int before = read.count();
        Throwable failure = visitWatching(read, workers, alone, size, false);
        read.afterVisit();
        if (failure == null && !watched && read.count() != before) {
            failure = new IllegalStateException("An entity of a parallel loop was the first to ask for a family or"
                    + " subscription, so the engine made it while others were reading. Ask for it before the loop, and"
                    + " keep it in a field.");
        }
        return failure == null ? first : Throwables.first(first, failure);
    }

    private @Nullable Throwable visitWatching(Families read, Workers workers, int from, int to, boolean trial) {
        // The race check must see the engine as many threads would, and makes its own report.
        boolean checked = RaceHooks.isWatching();
        if (staysOnOneThread || !RuntimeThread.hasOthers() || (workers.threads() == 1 && !checked)) {
            return visit(staysOnOneThread ? serial() : workers, from, to);
        }
        read.watch();
        Throwable failure = visit(workers, from, to);
        String shared = read.endWatch(trial);
        if (shared == null || checked) {
            return failure;
        }
        staysOnOneThread = true;
        String message = shared + " Until then, the system runs on one thread.";
        if (to - from <= 1) {
            System.err.println("Tactus: " + message);
            return failure;
        }
        Throwable race = new IllegalStateException(message + " In this loop it did not, so its results may be wrong.");
        return failure == null ? race : Throwables.first(race, failure);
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
