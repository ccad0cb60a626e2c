package dev.tactus.runtime.internal.turn;

import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.hooks.Hooks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A system or phase as an {@code @Around} method sees it. Each {@link #proceed} is a turn of its own, apart from the
 * wrapper's.
 */
public final class WrappedSystem implements Invocation {
    private final CallStack calls;
    private final String system;
    private final Runnable body;
    private @Nullable Object instance;

    public WrappedSystem(CallStack calls, String system, Runnable body) {
        this.calls = calls;
        this.system = system;
        this.body = body;
    }

    /** Names the object whose method the system is. */
    public WrappedSystem on(Object receiver) {
        instance = receiver;
        return this;
    }

    /** Tells listeners that a phase's wrapper begins. It ends with {@link #wrapperEnds}, also if it throws. */
    public void wrapperBegins(String method) {
        Objects.requireNonNull(calls.hooks()).beginDynamic(Node.Kind.WRAPPER, method);
    }

    public void wrapperEnds() {
        Objects.requireNonNull(calls.hooks()).endDynamic();
    }

    @Override
    public void proceed() {
        Hooks hooks = calls.hooks();
        int mark = hooks == null ? 0 : hooks.mark();
        calls.turns.push();
        try {
            body.run();
            calls.turns.commit(system);
        } finally {
            calls.turns.pop();
            // The wrapper may catch what was thrown, and the frame then goes on.
            if (hooks != null) {
                hooks.endSince(mark);
            }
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
