package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.platform.RuntimeThread;
import dev.tactus.runtime.internal.pool.SideThread;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.FrozenTime;
import dev.tactus.runtime.internal.turn.Overlaps;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import dev.tactus.runtime.internal.turn.RaceHooks;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one system on a thread of its own while the call that started it goes on. */
public final class Overlap extends Overlaps.Run implements AutoCloseable {
    private final SideThread thread = new SideThread();
    private final ParallelSystem system;
    private final List<ParallelSystem> systems;
    private final FrozenTime time;
    private boolean exposed;

    /** What the race check found by the time that the thread was awaited, after which nothing can race with it. */
    private @Nullable Error race;

    public Overlap(Clocks clocks, ParallelSystem system) {
        this.system = system;
        systems = Collections.singletonList(system);
        time = new FrozenTime(clocks);
    }

    /** Says that it takes something which is not {@code @Shared}, so that tasks and callbacks wait for it. */
    public Overlap exposed() {
        exposed = true;
        return this;
    }

    /** Starts the system, which has been included. */
    public void start() {
        start(false);
    }

    /** With workers of one thread it runs here and now, but settles at the join all the same. */
    public void start(@Nullable Workers workers) {
        start(workers != null && workers.threads() == 1);
    }

    private void start(boolean inPlace) {
        system.calls.overlaps.add(this, system.calls.depth());
        if (system.cut(1) == 0) {
            return;
        }
        system.freeze(time);
        system.watch = RaceHooks.overlapBegins(system.name, system);
        Chunk chunk = system.chunk(0);
        chunk.startFrom(ParallelTurn.current(), false);
        if (inPlace) {
            chunk.run(RuntimeThread.current());
        } else {
            thread.start(chunk);
        }
        if (RaceHooks.isWatching()) {
            thread.join();
        }
    }

    /** Joins the run that is under way, if one is. */
    public void join() {
        system.calls.overlaps.join(this);
    }

    @Override
    protected boolean isExposed() {
        return exposed;
    }

    @Override
    protected void await() {
        thread.join();
        Object token = system.watch;
        if (token != null) {
            system.watch = null;
            race = RaceHooks.overlapEnds(token);
        }
    }

    @Override
    protected void settle() {
        await();
        Error found = race;
        race = null;
        if (system.units() > 0 && system.chunk(0).hasChanges()) {
            system.calls.overlaps.awaitAll();
        }
        Join.settle(system.calls, systems, found);
    }

    @Override
    public void close() {
        thread.close();
    }
}
