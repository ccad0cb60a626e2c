package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.internal.Throwables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The listeners of one dispatcher, and what they have been told has begun. */
public final class Hooks implements AutoCloseable {
    /** Gives the dispatcher's nodes, which are built only when they are first needed. */
    public interface Nodes {
        List<Node> nodes();
    }

    /** Says whether the frame is not paused. */
    public interface PauseTest {
        boolean runsThisFrame();
    }

    final PauseTest pause;
    private final Nodes source;
    private final Map<String, Node> byName = new HashMap<>();
    private final List<Listener> wanted = new ArrayList<>();
    private boolean changed;

    // These change only between frames, so a worker sees them through the handing out of its chunk.
    Listener[] listeners = {};
    boolean on;

    /** The concurrent systems that the outermost call has handed out. */
    final List<Probe> forked = new ArrayList<>();

    /** The nodes that have begun and not ended, with a null wherever a call began. */
    private final List<@Nullable Node> open = new ArrayList<>();

    private int callDepth;

    /** The number of the frame that listeners are in, or 0 between two. */
    private long frame;

    private boolean wholeFrame;
    private long lastHeld = Long.MIN_VALUE;

    public Hooks(Nodes source, PauseTest pause) {
        this.pause = pause;
        this.source = source;
    }

    Node find(String name) {
        if (byName.isEmpty()) {
            for (Node node : source.nodes()) {
                byName.put(node.name(), node);
            }
        }
        return Objects.requireNonNull(byName.get(name), name);
    }

    public void add(Listener listener) {
        wanted.add(Objects.requireNonNull(listener, "The listener is null."));
        change();
    }

    public void remove(Listener listener) {
        wanted.remove(listener);
        change();
    }

    private void change() {
        changed = true;
        if (callDepth == 0 && frame == 0) {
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
        // A frame that a handler began, inside the game's own fire, is no place to change listeners.
        if (callDepth == 1 && changed) {
            applyChanges();
            open.clear();
            open.add(null);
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

    void skip(Node node, SkipReason reason) {
        for (Listener listener : listeners) {
            listener.skipped(node, reason);
        }
    }

    boolean admits(Node node) {
        for (Listener listener : listeners) {
            if (listener.holds(node)) {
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

    /** Tells that a node begins. It ends with its call at the latest. */
    public void before(Node node) {
        if (on) {
            open.add(node);
            tellBefore(node);
        }
    }

    /** Ends the open nodes down to this one, or with null down to the start of the call. */
    void after(@Nullable Node node) {
        Throwable failure = null;
        Node last;
        do {
            last = open.remove(open.size() - 1);
            try {
                if (last != null) {
                    tellAfter(last);
                }
            } catch (RuntimeException | Error e) {
                failure = Throwables.first(failure, e);
            }
        } while (!Objects.equals(last, node));
        Throwables.rethrow("A listener", failure);
    }

    void tellBefore(Node node) {
        for (Listener listener : listeners) {
            listener.before(node);
        }
    }

    void tellAfter(Node node) {
        for (int i = listeners.length - 1; i >= 0; i--) {
            listeners[i].after(node);
        }
    }

    public void callBegins() {
        callDepth++;
        if (on) {
            open.add(null);
        }
    }

    /** Ends whatever a throw left open, so that generated code needs no {@code finally}. */
    public void callEnds(boolean outermost) {
        callDepth--;
        if (on) {
            try {
                for (int i = 0; outermost && i < forked.size(); i++) {
                    forked.get(i).joined();
                }
            } finally {
                if (outermost) {
                    forked.clear();
                }
                after(null);
            }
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
