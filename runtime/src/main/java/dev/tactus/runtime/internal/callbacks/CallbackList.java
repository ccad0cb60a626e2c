package dev.tactus.runtime.internal.callbacks;

import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.Subscriber;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.turn.CallStack;
import dev.tactus.runtime.internal.turn.ThreadGuard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code that has joined one open phase or event. A pass walks the snapshot that it took at its start, so a callback
 * that changes the list never skips or repeats another. Changes are only noted, and the next snapshot sorts them in.
 *
 * @param <T> what each callback is given
 */
final class CallbackList<T> {
    /** How many callbacks have come or gone. */
    long changes;

    private final CallStack calls;
    private final Node.Kind kind;
    private List<Entry> entries = new ArrayList<>();
    private int disconnected;

    /** Null once it is out of date. */
    private @Nullable List<Entry> sorted;

    CallbackList(CallStack calls, Node.Kind kind) {
        this.calls = calls;
        this.kind = kind;
    }

    /**
     * Adds a callback, which runs by its priority and then by its rank, lowest first.
     *
     * @param name what the error handler knows it by
     * @param source what listeners know it by
     */
    Connection add(String name, String source, long priority, long rank, Subscriber<T> callback) {
        Entry entry = new Entry(name, source, priority, rank, callback);
        entries.add(entry);
        noteChange();
        return entry;
    }

    private void noteChange() {
        changes++;
        sorted = null;
    }

    boolean isEmpty() {
        return entries.size() == disconnected;
    }

    /** The callbacks in order. Later changes leave it as it is. */
    List<Entry> snapshot() {
        if (sorted == null) {
            sweep();
            Collections.sort(entries);
            sorted = new ArrayList<>(entries);
        }
        return sorted;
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

    /** One callback, and the game's handle on it. */
    final class Entry implements Connection, Comparable<Entry> {
        final long priority;
        private final String name;
        private final String source;
        private final long rank;
        private @Nullable Subscriber<T> callback;

        private Entry(String name, String source, long priority, long rank, Subscriber<T> callback) {
            this.name = name;
            this.source = source;
            this.priority = priority;
            this.rank = rank;
            this.callback = callback;
        }

        /** Runs it as a turn of its own. The error handler is told of {@code subject} if it throws. */
        void run(T argument, @Nullable Object subject) {
            if (callback != null) {
                calls.overlaps.joinExposed();
            }
            // A change of the join may have disconnected it.
            Hooks hooks = calls.hooks();
            if (callback == null || (hooks != null && !hooks.beginDynamic(kind, source))) {
                return;
            }
            try {
                callback.handle(argument);
            } catch (Throwable e) {
                if (calls.errors.disables() && calls.errors.catches(e)) {
                    disconnect();
                }
                calls.turns.abort(name, subject, e);
            }
            calls.turns.commit(name);
            if (hooks != null) {
                hooks.endDynamic();
            }
        }

        @Override
        public void disconnect() {
            calls.guard.enter(ThreadGuard.Purpose.COMMAND, "disconnect", "a callback");
            if (callback != null) {
                callback = null;
                noteChange();
                // A list that never runs must not collect them.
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
