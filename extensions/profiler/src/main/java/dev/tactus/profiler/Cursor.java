package dev.tactus.profiler;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a stepped frame stands. One frame of the game is spread over many of the loop's: each holds back what has
 * already run, lets through what was asked for, and holds back the rest.
 */
final class Cursor extends Listener {
    enum Command {
        NONE,
        STOP,
        STEP,
        RESUME
    }

    private final List<Node> nodes;
    private final BitSet breakpoints = new BitSet();
    private final BitSet kept = new BitSet();

    /** The phases that must be entered to reach one that is kept. */
    private final BitSet aroundKept = new BitSet();

    private Command pending = Command.NONE;
    private boolean stopped;
    private @Nullable Node next;

    /** Whether this frame has yet to reach {@link #next}. */
    private boolean catchingUp;

    /** Whether the first system reached may run, although stopped or at a breakpoint. */
    private boolean passOne;

    /** Whether the rest of this frame is held. */
    private boolean halted;

    Cursor(List<Node> nodes) {
        this.nodes = nodes;
    }

    void keep(Node phase) {
        for (Node node : nodes) {
            kept.set(node.index(), kept.get(node.index()) || contains(phase, node));
        }
        for (Node outer = phase.parent(); outer != null; outer = outer.parent()) {
            aroundKept.set(outer.index());
        }
    }

    boolean isKept(Node node) {
        return kept.get(node.index());
    }

    void addBreakpoint(Node system) {
        breakpoints.set(system.index());
    }

    void clearBreakpoints() {
        breakpoints.clear();
    }

    void command(Command command) {
        pending = command;
    }

    boolean isStopped() {
        return stopped;
    }

    @Nullable
    Node next() {
        return next;
    }

    @Override
    public void beforeFrame(long frame) {
        if (pending == Command.STEP || (pending == Command.RESUME && next != null)) {
            passOne = true;
        }
        if (pending != Command.NONE) {
            stopped = pending != Command.RESUME;
        }
        pending = Command.NONE;
        catchingUp = next != null;
        halted = stopped && next != null && !passOne;
    }

    @Override
    public void afterFrame(long frame) {
        if (!halted) {
            next = null;
            passOne = false;
        }
    }

    @Override
    public boolean holds(Node node) {
        if (isKept(node) || aroundKept.get(node.index())) {
            return false;
        }
        if (halted || hasRun(node)) {
            return true;
        }
        if (node.isPhase()) {
            return false;
        }
        catchingUp = false;
        next = null;
        if (passOne) {
            passOne = false;
        } else if (stopped || breakpoints.get(node.index())) {
            stopped = true;
            halted = true;
            next = node;
        }
        return halted;
    }

    /** A step into a phase with a rate waits for a frame in which that phase is due. */
    @Override
    public void skipped(Node node, SkipReason reason) {
        if (reason == SkipReason.NOT_DUE && catchingUp && next != null && contains(node, next)) {
            halted = true;
        }
    }

    private boolean hasRun(Node node) {
        return catchingUp && next != null && node.index() < next.index() && !contains(node, next);
    }

    private static boolean contains(Node outer, Node node) {
        for (Node inner = node; inner != null; inner = inner.parent()) {
            if (inner.index() == outer.index()) {
                return true;
            }
        }
        return false;
    }
}
