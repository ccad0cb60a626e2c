package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.turn.Failures;
import dev.tactus.runtime.internal.turn.ParallelTurn;
import dev.tactus.runtime.internal.turn.RaceHooks;
import dev.tactus.runtime.internal.turn.Turns;
import org.jspecify.annotations.Nullable;

/** A parallel turn that one thread takes whole. */
public abstract class Piece extends ParallelTurn {
    /** The job that this is part of, unless it has a thread of its own. */
    @Nullable
    Job job;

    protected Piece(@Nullable Turns home, Failures failures) {
        super(home, failures);
    }

    /** Tells the race check what is about to run. */
    protected void beginUnit() {
        RaceHooks.unitBegins(null, from());
    }
}
