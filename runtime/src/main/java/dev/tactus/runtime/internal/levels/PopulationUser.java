package dev.tactus.runtime.internal.levels;

import dev.tactus.runtime.Population;
import dev.tactus.runtime.internal.platform.WeakLink;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import org.jspecify.annotations.Nullable;

/** Stands for a dispatcher or one of its systems in a population, which therefore never keeps either alive. */
public class PopulationUser implements AutoCloseable {
    final ThreadGuard guard;
    private final WeakLink dispatcher;

    /** The population may be in use on another thread, so it is left to notice this. */
    private volatile boolean closed;

    public PopulationUser(CallStack calls) {
        guard = calls.guard;
        dispatcher = new WeakLink(calls);
    }

    /** Refuses the population's changes to all that runs inside this dispatcher's sections. */
    public void guard(@Nullable Population<?> population) {
        if (population != null) {
            MemberTable.of(population).users.add(this, null);
        }
    }

    /** Whether the dispatcher has been closed or garbage collected. */
    boolean isGone() {
        return closed || dispatcher.isBroken();
    }

    @Override
    public void close() {
        closed = true;
    }
}
