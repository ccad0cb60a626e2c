package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.internal.time.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * The call of one serial system. The engine makes it, since some engines hold changes back only inside their own loop.
 * So it is a {@code Runnable}, which is made once because a lambda in the phase's method would allocate in each frame.
 */
public class EngineCall {
    final Host host;
    final String name;
    private final Runnable body;
    private @Nullable Object event;

    EngineCall(Host host, String name, Runnable body) {
        this.host = host;
        this.name = name;
        this.body = body;
    }

    public final void run(Timeline time) {
        run(time, null);
    }

    /** Runs a handler, which reads {@link #event}. */
    public void run(Timeline time, @Nullable Object handled) {
        run(time.floatDt(), handled);
    }

    final void run(float dt, @Nullable Object handled) {
        // A listener of the engine may fire the same event before the body has read this one.
        Object outer = event;
        event = handled;
        try {
            host.engine().runAsSystem(dt, body);
        } catch (Throwable e) {
            // The body answers for the system, and this for the listeners that hear of its changes.
            host.calls.turns.abort(name, handled, e);
        } finally {
            event = outer;
        }
        host.calls.turns.commit(name);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The dispatcher knows what it gave.
    public final <E> @Nullable E event() {
        return (E) event;
    }
}
