package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import org.jspecify.annotations.Nullable;

/** Stands for a dispatcher or one of its systems in a population, which therefore never keeps either alive. */
public final class Keeper implements AutoCloseable {
    final ThreadGuard guard;

    /** The population may be in use on another thread, so it is left to notice this. */
    volatile boolean closed;

    public Keeper(ThreadGuard guard) {
        this.guard = guard;
    }

    /** Refuses the population's changes to all that runs inside this dispatcher's sections. */
    public void keep(@Nullable Population<?> population) {
        if (population != null) {
            population.roster().keepers.add(this);
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
