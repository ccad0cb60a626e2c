package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.Invocation;
import org.jspecify.annotations.Nullable;

/**
 * A system or phase as an {@code @Around} method sees it. Each {@link #proceed} is a turn of its own, apart from the
 * wrapper's.
 */
public final class WrappedSystem implements Invocation {
    private final Turns turns;
    private final String system;
    private final Runnable body;
    private @Nullable Object instance;

    public WrappedSystem(Turns turns, String system, Runnable body) {
        this.turns = turns;
        this.system = system;
        this.body = body;
    }

    /** Names the object whose method the system is. */
    public WrappedSystem on(Object receiver) {
        instance = receiver;
        return this;
    }

    @Override
    public void proceed() {
        turns.push();
        try {
            body.run();
            turns.commit(system);
        } finally {
            turns.pop();
        }
    }

    @Override
    public String system() {
        return system;
    }

    @Override
    public @Nullable Object instance() {
        return instance;
    }
}
