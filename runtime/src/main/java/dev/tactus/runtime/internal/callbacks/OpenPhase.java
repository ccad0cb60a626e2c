package dev.tactus.runtime.internal.callbacks;

import dev.tactus.runtime.Callback;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.Timeline;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks of one open phase. A pass walks the array that it found at its start, so a callback that changes the
 * phase never skips or repeats another. Changes are only noted, and the next pass sorts them in.
 */
public final class OpenPhase {
    /** Above every {@code int}, so that connected callbacks follow all bound ones. */
    private static final long CONNECTED = Long.MAX_VALUE;

    private final String name;
    private final CallStack calls;
    private List<Entry> entries = new ArrayList<>();
    private int disconnected;
    private long tickets;

    /** Null once it is out of date. */
    private Entry @Nullable [] sorted;

    private Pass pass = new Pass(null);

    OpenPhase(String name, CallStack calls) {
        this.name = name;
        this.calls = calls;
    }

    /** Starts a pass: {@link #runBelow} before each rise in priority, then {@link #runRest} and {@link #end}. */
    public void begin() {
        if (sorted == null) {
            sweep();
            Collections.sort(entries);
            sorted = entries.toArray(new Entry[0]);
        }
        // Passes nest only in the phase of an event that fires itself.
        if (pass.inner == null) {
            pass.inner = new Pass(pass);
        }
        pass = pass.inner;
        pass.snapshot = sorted;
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
        return entries.size() > disconnected;
    }

    public void end() {
        pass = Objects.requireNonNull(pass.outer);
    }

    Connection bind(String callbackName, int priority, Callback callback) {
        return add(new Entry(callbackName, priority, ++tickets, callback));
    }

    Connection connect(Callback callback) {
        return add(new Entry("a callback of " + name, CONNECTED, - ++tickets, callback));
    }

    private Entry add(Entry entry) {
        entries.add(entry);
        sorted = null;
        return entry;
    }

    private void sweep() {
        List<Entry> connected = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.isConnected()) {
                connected.add(entry);
            }
        }
        entries = connected;
        disconnected = 0;
    }

    /** One run through the callbacks. */
    private static final class Pass {
        final @Nullable Pass outer;

        @Nullable
        Pass inner;

        Entry[] snapshot = {};
        int next;

        Pass(@Nullable Pass outer) {
            this.outer = outer;
        }

        void runThrough(long priority, Timeline time) {
            while (next < snapshot.length && snapshot[next].priority <= priority) {
                snapshot[next++].run(time.floatDt());
            }
        }
    }

    private final class Entry implements Connection, Comparable<Entry> {
        private final String callbackName;
        private final long priority;
        private final long rank;
        private @Nullable Callback callback;

        Entry(String callbackName, long priority, long rank, Callback callback) {
            this.callbackName = callbackName;
            this.priority = priority;
            this.rank = rank;
            this.callback = Objects.requireNonNull(callback, "The callback is null.");
        }

        void run(float dt) {
            if (callback != null) {
                calls.overlaps.joinExposed();
            }
            // A change of the join may have disconnected it.
            Hooks hooks = calls.hooks();
            if (callback == null || (hooks != null && !hooks.beginDynamic(Node.Kind.CALLBACK, sourceOf(callback)))) {
                return;
            }
            try {
                callback.run(dt);
            } catch (Throwable e) {
                if (calls.errors.disables() && calls.errors.catches(e)) {
                    disconnect();
                }
                calls.turns.abort(callbackName, null, e);
            }
            calls.turns.commit(callbackName);
            if (hooks != null) {
                hooks.endDynamic();
            }
        }

        private String sourceOf(Callback code) {
            return priority == CONNECTED ? code.getClass().getName() : callbackName;
        }

        @Override
        public void disconnect() {
            calls.guard.enter(ThreadGuard.Purpose.COMMAND, "disconnect", "a callback");
            if (callback != null) {
                callback = null;
                sorted = null;
                // A phase that never runs must not collect them.
                if (++disconnected > entries.size() / 2) {
                    sweep();
                }
            }
            calls.guard.leave();
        }

        @Override
        public boolean isConnected() {
            return callback != null;
        }

        @Override
        public int compareTo(Entry other) {
            return priority != other.priority ? Long.compare(priority, other.priority) : Long.compare(rank, other.rank);
        }
    }
}
