package dev.tactus.inspector;

import dev.tactus.phases.Draw;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.StepCursor;
import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Introspection;
import dev.tactus.runtime.Node;
import java.util.BitSet;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The page's hold on one game. Commands wait in a queue, and only the driving thread reads or sets a setting. */
final class Controls {
    static final int MOST_WAITING = 64;

    final Changes changes = new Changes();

    final StepCursor cursor;

    // For the server's threads, as of the end of the last frame.
    volatile boolean stopped;
    volatile int nextRow = NodeTable.NO_ROW;

    private final Instrumented dispatcher;
    private final Introspection introspection;
    private final NodeTable nodes;
    private final Queue<Runnable> commands = new ConcurrentLinkedQueue<>();
    private final BitSet held = new BitSet();
    private volatile int[] heldRows = {};
    private volatile boolean frozen;
    private boolean stopWanted;

    /** The cursor takes one command in a frame. */
    private boolean cursorIsBusy;

    Controls(Instrumented dispatcher, Introspection introspection, NodeTable nodes) {
        this.dispatcher = dispatcher;
        this.introspection = introspection;
        this.nodes = nodes;
        cursor = new StepCursor(dispatcher.nodes());
        // A stopped game still draws its window.
        dispatcher.nodes().stream()
                .filter(node -> node.isInFrame() && node.name().equals(Draw.class.getName()))
                .forEach(cursor::keep);
    }

    /** Ends every hold and the stop, in the frame that begins. */
    void release() {
        held.clear();
        cursor.command(StepCursor.Command.RESUME);
    }

    /** Returns false if too many commands wait already. Any thread may call it. */
    synchronized boolean offer(Runnable command) {
        return commands.size() < MOST_WAITING && commands.add(command);
    }

    int waiting() {
        return commands.size();
    }

    void runCommands() {
        cursorIsBusy = false;
        while (!cursorIsBusy && !commands.isEmpty()) {
            try {
                commands.element().run();
            } finally {
                // Only now, so that a page which sees no command waiting also sees what the last one did.
                commands.remove();
            }
        }
    }

    void endFrame() {
        Node next = cursor.next();
        nextRow = next == null ? NodeTable.NO_ROW : nodes.rowOf(next);
        stopped = cursor.isStopped();
        changes.dropUndone();
    }

    boolean holds(Node node) {
        return held.get(nodes.rowOf(node)) || cursor.holds(node);
    }

    int[] heldRows() {
        return heldRows;
    }

    boolean isFrozen() {
        return frozen;
    }

    boolean isStopWanted() {
        return stopWanted;
    }

    /** Whether a node runs in a stopped game only when that is stepped. */
    boolean isStep(Node node) {
        return node.isInFrame() && !node.isPhase() && !cursor.isKept(node);
    }

    /** Gives the cursor this frame's one command. */
    void step(StepCursor.Command command) {
        cursorIsBusy = true;
        cursor.command(command);
    }

    Setting pause() {
        GameClock clock = dispatcher.clock();
        return Setting.flag("pause", clock::isPaused, paused -> {
            if (paused) {
                clock.pause();
            } else {
                clock.resume();
            }
        });
    }

    Setting scale() {
        return new Setting("scale", dispatcher.clock()::scale, dispatcher.clock()::setScale);
    }

    Setting stop() {
        return Setting.flag("stop", () -> stopWanted, wanted -> {
            if (wanted != stopWanted) {
                step(wanted ? StepCursor.Command.STOP : StepCursor.Command.RESUME);
            }
            stopWanted = wanted;
        });
    }

    Setting freeze() {
        return Setting.flag("freeze", () -> frozen, wanted -> frozen = wanted);
    }

    Setting hold(int row) {
        return Setting.flag("hold " + row, () -> held.get(row), wanted -> {
            held.set(row, wanted);
            heldRows = held.stream().toArray();
        });
    }

    Setting toggle(Node node) {
        return Setting.flag(
                "toggle " + node.name(), () -> introspection.isEnabled(node), on -> introspection.setEnabled(node, on));
    }
}
