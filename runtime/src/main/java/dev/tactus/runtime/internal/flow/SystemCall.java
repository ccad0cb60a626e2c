package dev.tactus.runtime.internal.flow;

import dev.tactus.Around;
import dev.tactus.runtime.Invocation;
import org.jspecify.annotations.Nullable;

/** The base of the {@link Invocation} that a dispatcher keeps for each system inside an {@link Around}. */
public abstract class SystemCall implements Invocation {
    private final String system;

    protected SystemCall(String system) {
        this.system = system;
    }

    @Override
    public final String system() {
        return system;
    }

    @Override
    public @Nullable Object instance() {
        return null;
    }
}
