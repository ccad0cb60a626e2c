package dev.tactus.runtime.internal.callbacks;

import dev.tactus.runtime.Callback;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.ClassNames;
import dev.tactus.runtime.internal.time.Timeline;
import dev.tactus.runtime.internal.turn.CallStack;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The callbacks of one open phase, which a pass runs by stages between the compiled children. */
public final class OpenPhase {
    /** Above every {@code int}, so that connected callbacks follow all bound ones. */
    private static final long CONNECTED = Long.MAX_VALUE;

    private final String name;
    private final CallbackList<Timeline> callbacks;
    private long tickets;
    private Pass pass = new Pass(null);

    OpenPhase(String name, CallStack calls) {
        this.name = name;
        callbacks = new CallbackList<>(calls, Node.Kind.CALLBACK);
    }

    /** Starts a pass: {@link #runBelow} before each rise in priority, then {@link #runRest} and {@link #end}. */
    public void begin() {
        // Passes nest only in the phase of an event that fires itself.
        if (pass.inner == null) {
            pass.inner = new Pass(pass);
        }
        pass = pass.inner;
        pass.snapshot = callbacks.snapshot();
        pass.next = 0;
    }

    /** Runs the bound callbacks that have yet to run and are of lower priority than this. */
    public void runBelow(int priority, Timeline time) {
        pass.runThrough(priority - 1L, time);
    }

    /** Runs the remaining bound callbacks, and then the connected ones. */
    public void runRest(Timeline time) {
        pass.runThrough(CONNECTED, time);
    }

    public boolean hasCallbacks() {
        return !callbacks.isEmpty();
    }

    public void end() {
        pass = Objects.requireNonNull(pass.outer);
    }

    Connection bind(String callbackName, int priority, Callback callback) {
        Objects.requireNonNull(callback, "The callback is null.");
        return callbacks.add(callbackName, callbackName, priority, ++tickets, time -> callback.run(time.floatDt()));
    }

    Connection connect(Callback callback) {
        Objects.requireNonNull(callback, "The callback is null.");
        String source = callback.getClass().getName();
        String callbackName = "a callback of " + name + " in " + ClassNames.inSource(source);
        return callbacks.add(callbackName, source, CONNECTED, - ++tickets, time -> callback.run(time.floatDt()));
    }

    /** One run through the callbacks. */
    private static final class Pass {
        final @Nullable Pass outer;

        @Nullable
        Pass inner;

        List<CallbackList<Timeline>.Entry> snapshot = Collections.emptyList();
        int next;

        Pass(@Nullable Pass outer) {
            this.outer = outer;
        }

        void runThrough(long priority, Timeline time) {
            while (next < snapshot.size() && snapshot.get(next).priority <= priority) {
                snapshot.get(next++).run(time, null);
            }
        }
    }
}
