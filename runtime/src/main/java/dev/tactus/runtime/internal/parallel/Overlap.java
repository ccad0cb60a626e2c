package dev.tactus.runtime.internal.parallel;

import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.platform.Strand;
import dev.tactus.runtime.internal.pool.SideThread;
import dev.tactus.runtime.internal.time.Clocks;
import dev.tactus.runtime.internal.time.FrozenTime;
import dev.tactus.runtime.internal.turn.Call;
import dev.tactus.runtime.internal.turn.RaceHooks;
import dev.tactus.runtime.internal.turn.Work;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one system on a thread of its own while the call that started it goes on. */
public final class Overlap implements Call.Started, AutoCloseable {
    private final SideThread thread = new SideThread();
    private final ParallelSystem system;
    private final List<ParallelSystem> systems;
    private final FrozenTime time;
    private boolean exposed;
    private boolean running;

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
        running = true;
        system.calls.started(this);
        if (system.cut(1) == 0) {
            return;
        }
        system.freeze(time);
        system.watch = RaceHooks.overlapBegins(system.name);
        Chunk chunk = system.chunk(0);
        chunk.startFrom(Work.current(), false);
        if (inPlace) {
            chunk.run(Strand.current());
        } else {
            thread.start(chunk);
        }
        if (RaceHooks.isWatching()) {
            thread.join();
        }
    }

    /** Joins the run that is under way, if one is. */
    public void join() {
        while (running) {
            system.calls.join(this);
        }
    }

    @Override
    public boolean isExposed() {
        return exposed;
    }

    @Override
    public void await() {
        thread.join();
        Object token = system.watch;
        if (token != null) {
            system.watch = null;
            race = RaceHooks.overlapEnds(token);
        }
    }

    @Override
    public void settle() {
        running = false;
        Error found = race;
        race = null;
        if (system.units() > 0 && system.chunk(0).hasChanges()) {
            system.calls.awaitAll();
        }
        Join.settle(system.calls, systems, found);
    }

    @Override
    public void close() {
        thread.close();
    }
}
