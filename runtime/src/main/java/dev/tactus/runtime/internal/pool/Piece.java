package dev.tactus.runtime.internal.pool;

import dev.tactus.runtime.internal.turn.Calls;
import dev.tactus.runtime.internal.turn.Failures;
import dev.tactus.runtime.internal.turn.RaceHooks;
import dev.tactus.runtime.internal.turn.Work;
import org.jspecify.annotations.Nullable;

/** Work that one thread takes whole. */
public abstract class Piece extends Work {
    /** The job that this is part of, unless it has a thread of its own. */
    @Nullable
    Job job;

    protected Piece(@Nullable Calls dispatcher, Failures failures) {
        super(dispatcher, failures);
    }

    /** Tells the race check what is about to run. */
    protected void beginUnit() {
        RaceHooks.unitBegins(null, from());
    }
}
