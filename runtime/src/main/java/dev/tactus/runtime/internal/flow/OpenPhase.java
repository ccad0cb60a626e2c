package dev.tactus.runtime.internal.flow;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.Callback;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.internal.time.Timeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The callbacks of one open phase. A pass walks the array that it found at its start, and a change makes a new array,
 * so that a callback which changes the phase never skips or repeats another.
 */
public final class OpenPhase {
    /** Above every {@code int}, so that connected callbacks follow all bound ones. */
    private static final long CONNECTED = Long.MAX_VALUE;

    private final String name;
    private final Failures failures;
    private Entry[] entries = new Entry[0];
    private Pass pass = new Pass(null);

    OpenPhase(String name, Failures failures) {
        this.name = name;
        this.failures = failures;
    }

    /** Starts a pass: {@link #runBelow} before each rise in priority, then {@link #runRest} and {@link #end}. */
    public void begin() {
        // Passes nest only in the phase of an event that fires itself.
        if (pass.inner == null) {
            pass.inner = new Pass(pass);
        }
        pass = pass.inner;
        pass.snapshot = entries;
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

    public void end() {
        pass.snapshot = entries;
        pass = Objects.requireNonNull(pass.outer);
    }

    Connection bind(String callbackName, int priority, Callback callback) {
        int at = 0;
        while (at < entries.length && entries[at].priority <= priority) {
            at++;
        }
        return insert(at, new Entry(callbackName, priority, callback));
    }

    Connection connect(Callback callback) {
        int at = 0;
        while (at < entries.length && entries[at].priority != CONNECTED) {
            at++;
        }
        return insert(at, new Entry("a callback of " + name, CONNECTED, callback));
    }

    private Entry insert(int at, Entry entry) {
        List<Entry> changed = new ArrayList<>(Arrays.asList(entries));
        changed.add(at, entry);
        entries = changed.toArray(new Entry[0]);
        return entry;
    }

    /** One run through the callbacks. */
    private final class Pass {
        final @Nullable Pass outer;

        @Nullable
        Pass inner;

        Entry[] snapshot = entries;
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

    private final class Entry implements Connection {
        final String callbackName;
        final long priority;
        private @Nullable Callback callback;

        Entry(String callbackName, long priority, Callback callback) {
            this.callbackName = callbackName;
            this.priority = priority;
            this.callback = Objects.requireNonNull(callback, "The callback is null.");
        }

        void run(float dt) {
            if (callback == null) {
                return;
            }
            try {
                callback.run(dt);
            } catch (Exception e) {
                if (failures.policy() == ErrorPolicy.DISABLE) {
                    disconnect();
                }
                failures.report(callbackName, null, e);
            }
        }

        @Override
        public void disconnect() {
            if (callback != null) {
                callback = null;
                List<Entry> changed = new ArrayList<>(Arrays.asList(entries));
                changed.remove(this);
                entries = changed.toArray(new Entry[0]);
            }
        }

        @Override
        public boolean isConnected() {
            return callback != null;
        }
    }
}
