package dev.tactus.profiler.internal;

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
public final class StepCursor extends Listener {
    /** What the next frame does. */
    public enum Command {
        NONE,
        STOP,
        STEP,
        STEP_FRAME,
        RESUME
    }

    private final List<Node> nodes;
    private final BitSet breakpoints = new BitSet();
    private final BitSet kept = new BitSet();

    /** The phases that must be entered to reach one that is kept. */
    private final BitSet aroundKept = new BitSet();

    /** The dynamic nodes, which have no place in the order, that this stepped frame has run in the loop's frames. */
    private final BitSet ranEarlier = new BitSet();

    private final BitSet ranNow = new BitSet();

    /** The phases that this part of the frame has entered, and those of them whose further steps it gives up. */
    private final BitSet entered = new BitSet();

    private final BitSet givenUp = new BitSet();

    private Command pending = Command.NONE;
    private boolean stopped;
    private @Nullable Node next;

    /** What {@link #next} was when this frame began. */
    private @Nullable Node startedAt;

    /** How many parts of this frame have ended. A host may run them in any order. */
    private int part;

    /** The part that holds {@link #next}. The earlier ones have run. */
    private int partOfNext;

    /** The compiled nodes of that part below this index have run, but for those around {@link #next}. */
    private int position;

    /** The index after that of the last compiled node that this frame has reached. */
    private int reached;

    /** Whether a system has been let through and has yet to begin. The unlisted systems ahead of it run meanwhile. */
    private boolean admitted;

    /** Whether this frame has yet to reach {@link #next}. */
    private boolean catchingUp;

    /** Whether the first system reached may run, although stopped or at a breakpoint. */
    private boolean passOne;

    /** Whether the rest of the stepped frame may run. */
    private boolean passAll;

    /** Whether the rest of this frame is held. */
    private boolean halted;

    public StepCursor(List<Node> nodes) {
        this.nodes = nodes;
    }

    public void keep(Node phase) {
        for (Node node : nodes) {
            kept.set(node.index(), kept.get(node.index()) || contains(phase, node));
        }
        for (Node outer = phase.parent(); outer != null; outer = outer.parent()) {
            aroundKept.set(outer.index());
        }
    }

    public boolean isKept(Node node) {
        Node placed = node.kind().isDynamic() ? node.parent() : node;
        return placed != null && kept.get(placed.index());
    }

    public void addBreakpoint(Node system) {
        breakpoints.set(system.index());
    }

    public void clearBreakpoints() {
        breakpoints.clear();
    }

    /** A step of a game that is running only stops it. */
    public void command(Command command) {
        pending = command == Command.STEP && !stopped ? Command.STOP : command;
    }

    public boolean isStopped() {
        return stopped;
    }

    public @Nullable Node next() {
        return next;
    }

    @Override
    public boolean hearsDynamicNodes() {
        return true;
    }

    @Override
    public void beforeFrame(long frame) {
        if (pending != Command.NONE) {
            passOne |= pending == Command.STEP || (pending == Command.RESUME && next != null);
            passAll = pending == Command.STEP_FRAME;
            stopped = pending != Command.RESUME;
        }
        pending = Command.NONE;
        startedAt = next;
        part = 0;
        reached = 0;
        admitted = false;
        catchingUp = next != null;
        halted = stopped && next != null && !passOne && !passAll;
    }

    @Override
    public void afterPart() {
        part++;
        entered.clear();
        givenUp.clear();
    }

    @Override
    public void afterFrame(long frame) {
        ranEarlier.or(ranNow);
        ranNow.clear();
        if (!halted) {
            next = null;
            passOne = false;
            passAll = false;
            ranEarlier.clear();
        }
    }

    @Override
    public void before(Node node) {
        if (node.kind().isDynamic()) {
            ranNow.set(node.index());
        } else if (admitted && node.isInFrame()) {
            admitted = false;
        }
        if (node.isPhase() && takesOneStep(node)) {
            givenUp.set(node.index(), entered.get(node.index()));
            entered.set(node.index());
        }
    }

    /** Each of the loop's frames brings new steps, so a stop in a second one would never get past the phase. */
    private boolean takesOneStep(Node phase) {
        boolean mayStopAgain = !breakpoints.isEmpty() && startedAt != null && contains(phase, startedAt);
        return !passAll && (stopped || mayStopAgain);
    }

    @Override
    public boolean holds(Node node) {
        if (!stopped && startedAt == null && breakpoints.isEmpty()) {
            return false;
        }
        boolean held = decide(node);
        if (!node.kind().isDynamic()) {
            reached = node.index() + 1;
            admitted = !held && !node.isPhase();
        }
        return held;
    }

    private boolean decide(Node node) {
        if (isKept(node) || aroundKept.get(node.index())) {
            return false;
        }
        Node parent = node.parent();
        if (halted || hasRun(node) || (parent != null && givenUp.get(parent.index()))) {
            return true;
        }
        // A system that has been let through cannot be called back. The callbacks of one node share a step.
        if (node.isPhase() || (node.kind().isDynamic() && (admitted || ranNow.get(node.index())))) {
            return false;
        }
        catchingUp = false;
        next = null;
        if (passOne || passAll) {
            passOne = false;
        } else if (stopped || breakpoints.get(node.index())) {
            stopped = true;
            halted = true;
            next = node;
            partOfNext = part;
            position = node.kind().isDynamic() ? reached : node.index();
        }
        return halted;
    }

    /** A step into a phase with a rate waits for a frame in which that phase is due. */
    @Override
    public void skipped(Node node, SkipReason reason) {
        admitted &= node.kind().isDynamic() || !node.isInFrame();
        if (reason == SkipReason.NOT_DUE && catchingUp && next != null && contains(node, next)) {
            halted = true;
        }
    }

    private boolean hasRun(Node node) {
        if (node.kind().isDynamic()) {
            return ranEarlier.get(node.index());
        }
        boolean isEarlier = part == partOfNext ? node.index() < position : part < partOfNext;
        return catchingUp && next != null && isEarlier && !contains(node, next);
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
