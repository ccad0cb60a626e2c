package dev.tactus.runtime.internal.hooks;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.internal.Throwables;
import dev.tactus.runtime.internal.platform.MeasuredWork;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a dispatcher's listeners have been told has begun: the frame, its part, its calls and their nodes. */
public final class Hooks extends MeasuredWork implements AutoCloseable {
    /** Gives the dispatcher's nodes, which are built only when they are first needed. */
    public interface Nodes {
        List<Node> nodes();
    }

    /** Says whether the frame is not paused. */
    public interface PauseTest {
        boolean runsThisFrame();
    }

    final PauseTest pause;
    private final Nodes compiled;
    private final Map<String, Node> byName = new HashMap<>();
    private final List<Listener> wanted = new ArrayList<>();
    private boolean changed;
    private @Nullable DynamicNodes dynamicNodes;

    // These change only between frames, so a worker sees them through the handing out of its chunk.
    Listeners listeners = Listeners.NONE;
    boolean on;

    /** The concurrent systems that the outermost call has handed out. */
    final List<Probe> forked = new ArrayList<>();

    /** The nodes that have begun and not ended, with a null wherever a call began. */
    private final List<@Nullable Node> open = new ArrayList<>();

    private int callDepth;
    private @Nullable MeasuredWork outerWork;

    /** The number of the frame that listeners are in, or 0 between two. */
    private long frame;

    private boolean wholeFrame;
    private boolean inPart;

    /** Whether the frame, or its part, lasts beyond its call, until {@link #endActions}. */
    private boolean actionsDue;

    private boolean inAction;
    private long lastHeld = Long.MIN_VALUE;

    public Hooks(Nodes compiled, PauseTest pause) {
        this.pause = pause;
        this.compiled = compiled;
    }

    Node find(String name) {
        if (byName.isEmpty()) {
            for (Node node : compiled.nodes()) {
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
            listeners = new Listeners(wanted);
            on = !wanted.isEmpty();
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
        beginPart();
        for (Listener listener : listeners.all) {
            listener.beforeFrame(number);
        }
    }

    /** The call under way runs a part of the frame. */
    public void beginPart() {
        inPart = true;
    }

    private void endPart() {
        boolean due = inPart && frame != 0;
        inPart = false;
        for (int i = listeners.all.length - 1; due && i >= 0; i--) {
            listeners.all[i].afterPart();
        }
    }

    private void endFrame() {
        endPart();
        long number = frame;
        frame = 0;
        for (int i = listeners.all.length - 1; number != 0 && i >= 0; i--) {
            listeners.all[i].afterFrame(number);
        }
    }

    boolean admits(Node node) {
        boolean held = listeners.hold(node);
        if (held) {
            lastHeld = frame;
            listeners.skipped(node, SkipReason.HELD);
        }
        return !held;
    }

    /** Whether anything was held in this frame or the last, so that a commit may be for an earlier frame's work. */
    public boolean isHolding() {
        return lastHeld >= frame - 1;
    }

    /** Tells that a node begins. It ends with its call at the latest. */
    public void before(Node node) {
        if (on) {
            open.add(node);
            listeners.before(node);
        }
    }

    /**
     * Begins a run of code that is no member of the schedule, unless a listener holds it back, and says whether it did.
     * {@link #endDynamic} follows, unless the run throws.
     *
     * @param source the name of the code's class or method, or the name that it is bound under
     */
    public boolean beginDynamic(Node.Kind kind, String source) {
        if (!hearsDynamicNodes()) {
            return true;
        }
        if (dynamicNodes == null) {
            dynamicNodes = new DynamicNodes(compiled.nodes().size());
        }
        boolean inPhase = kind == Node.Kind.CALLBACK || kind == Node.Kind.TASK;
        Node node = dynamicNodes.of(kind, source, inPhase ? innermostPhase() : null);
        if (kind != Node.Kind.TASK && node.isInFrame() && !admits(node)) {
            return false;
        }
        before(node);
        return true;
    }

    /** Nothing is open outside a call, where a restore applies changes and the listeners could change meanwhile. */
    private boolean hearsDynamicNodes() {
        return listeners.ofDynamicNodes.length > 0 && !open.isEmpty();
    }

    private @Nullable Node innermostPhase() {
        for (int i = open.size() - 1; ; i--) {
            Node node = open.get(i);
            if (node == null || node.isPhase()) {
                return node;
            }
        }
    }

    /** A mark for {@link #endSince}. */
    public int mark() {
        return open.size();
    }

    /** Ends the nodes that have begun since the mark, in the same call. */
    public void endSince(int mark) {
        while (open.size() > mark) {
            after(open.get(open.size() - 1));
        }
    }

    public void endDynamic() {
        if (hearsDynamicNodes()) {
            after(open.get(open.size() - 1));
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
                    listeners.after(last);
                }
            } catch (RuntimeException | Error e) {
                failure = Throwables.first(failure, e);
            }
        } while (!Objects.equals(last, node));
        Throwables.rethrow("A listener", failure);
    }

    // The driving thread waits for the help, so the open nodes stand still.
    @Override
    protected void helpBegins() {
        listeners.help(open.isEmpty() ? null : open.get(open.size() - 1), true);
    }

    @Override
    protected void helpEnds() {
        listeners.help(open.isEmpty() ? null : open.get(open.size() - 1), false);
    }

    public void callBegins() {
        if (callDepth++ == 0) {
            outerWork = makeCurrent();
        }
        if (on) {
            open.add(null);
        }
    }

    /** Ends whatever a throw left open, so that generated code needs no {@code finally}. */
    public void callEnds(boolean outermost) {
        if (--callDepth == 0) {
            restore(outerWork);
            outerWork = null;
        }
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
        if (outermost && !actionsDue) {
            endWork();
        }
    }

    private void endWork() {
        if (wholeFrame) {
            endFrame();
        } else {
            endPart();
        }
        if (frame == 0) {
            applyChanges();
        }
    }

    /** The call under way has left an action of {@code afterFrame}, whose time belongs to its frame. */
    public void awaitActions() {
        actionsDue = true;
    }

    /** Begins an action, which lasts until the next one or {@link #endActions}. */
    public void beginAction(Runnable action) {
        endAction();
        actionsDue = true;
        inAction = true;
        callBegins();
        beginDynamic(Node.Kind.ACTION, action.getClass().getName());
    }

    private void endAction() {
        if (inAction) {
            inAction = false;
            callEnds(false);
        }
    }

    /** The last action has returned, or one is about to run a frame. */
    public void endActions() {
        if (actionsDue) {
            actionsDue = false;
            try {
                endAction();
            } finally {
                endWork();
            }
        }
    }

    @Override
    public void close() {
        endFrame();
        applyChanges();
        for (int i = listeners.all.length - 1; i >= 0; i--) {
            listeners.all[i].afterClose();
        }
    }
}
