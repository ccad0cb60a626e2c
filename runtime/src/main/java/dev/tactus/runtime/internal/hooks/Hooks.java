package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.internal.flow.CallListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * What generated code calls, by each node's index. With no listener a hook is one test of a field, small enough to be
 * inlined.
 */
public final class Hooks implements CallListener, AutoCloseable {
    private static final int CALL = -1;

    private final String[] table;
    private final List<Probe> nodes = new ArrayList<>();
    private final List<Listener> wanted = new ArrayList<>();
    private boolean changed;

    // These change only between frames, so a worker sees them through the handing out of its chunk.
    private Listener[] listeners = {};
    private boolean on;

    /** The nodes that have begun and not ended, with a CALL wherever the dispatcher was entered. */
    private int[] open = new int[16];

    private int depth;
    private int forked;
    private long frame;
    private boolean wholeFrame;
    private long lastHeld = Long.MIN_VALUE;

    /** The table is read only when it is first needed. */
    public Hooks(String... table) {
        this.table = table;
    }

    public List<Node> nodes() {
        if (nodes.isEmpty()) {
            for (String lines : table) {
                for (String line : lines.split("\n", 0)) {
                    nodes.add(new Probe(line, nodes));
                }
            }
        }
        return Collections.unmodifiableList(nodes);
    }

    public void add(Listener listener) {
        nodes();
        wanted.add(Objects.requireNonNull(listener, "The listener is null."));
        change();
    }

    public void remove(Listener listener) {
        wanted.remove(listener);
        change();
    }

    private void change() {
        changed = true;
        if (depth == 0 && frame == 0) {
            applyChanges();
        }
    }

    private void applyChanges() {
        if (changed) {
            changed = false;
            listeners = wanted.toArray(new Listener[0]);
            on = listeners.length > 0;
        }
    }

    /** A {@code whole} frame ends with the call that began it. */
    public void beginFrame(long number, boolean whole) {
        endFrame();
        // A frame that a handler began, inside the host's fire, is no place to change listeners.
        if (depth == 1) {
            applyChanges();
        }
        frame = number;
        wholeFrame = whole;
        for (Listener listener : listeners) {
            listener.beforeFrame(number);
        }
    }

    private void endFrame() {
        long number = frame;
        frame = 0;
        for (int i = listeners.length - 1; number != 0 && i >= 0; i--) {
            listeners[i].afterFrame(number);
        }
    }

    /** Returns the result of one of a node's tests, having told of a no. */
    public boolean passes(int node, SkipReason reason, boolean result) {
        if (on && !result) {
            skip(node, reason);
        }
        return result;
    }

    private void skip(int node, SkipReason reason) {
        for (Listener listener : listeners) {
            listener.skipped(nodes.get(node), reason);
        }
    }

    /** Whether no listener holds a node back. */
    public boolean admits(int node) {
        return !on || ask(node);
    }

    private boolean ask(int node) {
        for (Listener listener : listeners) {
            if (listener.holds(nodes.get(node))) {
                lastHeld = frame;
                skip(node, SkipReason.HELD);
                return false;
            }
        }
        return true;
    }

    /** Whether anything was held in this frame or the last, so that a commit may be for an earlier frame's work. */
    public boolean isHolding() {
        return lastHeld >= frame - 1;
    }

    public void before(int node) {
        if (on) {
            push(node);
            tellBefore(node);
        }
    }

    public void after() {
        if (on) {
            tellAfter(open[--depth]);
        }
    }

    /** A concurrent system is handed out. */
    public void fork(int node) {
        if (on) {
            join(node);
            nodes.get(node).forked = true;
            forked++;
            tellBefore(node);
        }
    }

    /** A concurrent system has been joined, if it was handed out. */
    public void join(int node) {
        if (on && nodes.get(node).forked) {
            nodes.get(node).forked = false;
            forked--;
            tellAfter(node);
        }
    }

    public void beforeChunk(int node) {
        for (Listener listener : listeners) {
            listener.beforeChunk(nodes.get(node));
        }
    }

    public void afterChunk(int node) {
        for (int i = listeners.length - 1; i >= 0; i--) {
            listeners[i].afterChunk(nodes.get(node));
        }
    }

    private void tellBefore(int node) {
        for (Listener listener : listeners) {
            listener.before(nodes.get(node));
        }
    }

    private void tellAfter(int node) {
        for (int i = listeners.length - 1; i >= 0; i--) {
            listeners[i].after(nodes.get(node));
        }
    }

    private void push(int entry) {
        if (depth == open.length) {
            open = Arrays.copyOf(open, 2 * depth);
        }
        open[depth++] = entry;
    }

    @Override
    public void enter() {
        push(CALL);
    }

    /** Ends whatever a throw left open, so that generated code needs no {@code finally}. */
    @Override
    public void leave(boolean outermost, boolean failed) {
        int base = depth - 1;
        while (open[base] != CALL) {
            base--;
        }
        try {
            for (int node = 0; outermost && forked > 0; node++) {
                join(node);
            }
            while (depth - 1 > base) {
                after();
            }
        } finally {
            depth = base;
        }
        if (outermost && wholeFrame) {
            endFrame();
        }
        if (outermost && frame == 0) {
            applyChanges();
        }
    }

    @Override
    public void close() {
        endFrame();
    }
}
