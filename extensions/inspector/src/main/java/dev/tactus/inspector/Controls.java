package dev.tactus.inspector;

import dev.tactus.phases.Draw;
import dev.tactus.profiler.Stepper;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Introspection;
import dev.tactus.runtime.Node;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The page's hold on one game. Commands wait in a queue, and only the driving thread reads or sets a setting. */
final class Controls {
    static final int MOST_WAITING = 64;

    final Changes changes = new Changes();

    /** The phase that goes on while the game is stopped, so that its window is still drawn. */
    final Optional<Node> kept;

    // For the server's threads, as of the end of the last frame.
    volatile boolean stopped;
    volatile int nextRow = HangWatch.NO_ROW;

    private final Instrumented dispatcher;
    private final Introspection inside;
    private final NodeTable nodes;
    private final Queue<Runnable> commands = new ConcurrentLinkedQueue<>();
    private final BitSet held = new BitSet();
    private @Nullable Stepper stepper;
    private volatile int[] heldRows = {};
    private volatile boolean frozen;
    private boolean stopWanted;

    /** The stepper takes one command in a frame. */
    private boolean stepperIsBusy;

    Controls(Instrumented dispatcher, Introspection inside, NodeTable nodes) {
        this.dispatcher = dispatcher;
        this.inside = inside;
        this.nodes = nodes;
        kept = nodes.all().stream()
                .filter(node -> node.isInFrame() && node.name().equals(Draw.class.getName()))
                .findFirst();
    }

    void attachStepper() {
        stepper = Stepper.attach(dispatcher);
        if (kept.isPresent()) {
            stepper.keepRunning(Draw.class);
        }
    }

    /** Ends every hold, in this frame already. */
    void detach() {
        held.clear();
        if (stepper != null) {
            stepper.resume();
            stepper.close();
        }
    }

    /** Returns false if too many commands wait already. Any thread may call it. */
    synchronized boolean offer(Runnable command) {
        return commands.size() < MOST_WAITING && commands.add(command);
    }

    int waiting() {
        return commands.size();
    }

    void runCommands() {
        stepperIsBusy = false;
        while (!stepperIsBusy && !commands.isEmpty()) {
            try {
                commands.element().run();
            } finally {
                // Only now, so that a page which sees no command waiting also sees what the last one did.
                commands.remove();
            }
        }
    }

    void endFrame() {
        if (stepper != null) {
            Node next = stepper.next();
            nextRow = next == null ? HangWatch.NO_ROW : nodes.rowOf(next);
            stopped = stepper.isStopped();
        }
        changes.dropUndone();
    }

    boolean holds(int row) {
        return held.get(row);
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
        for (Node outer = node; outer != null; outer = outer.parent()) {
            if (outer.equals(kept.orElse(null))) {
                return false;
            }
        }
        return node.isInFrame() && !node.isPhase();
    }

    /** Returns the stepper, for this frame's one command. */
    Stepper takeStepper() {
        stepperIsBusy = true;
        return Objects.requireNonNull(stepper);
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
            if (wanted && !stopWanted) {
                takeStepper().stop();
            } else if (!wanted && stopWanted) {
                takeStepper().resume();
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
        return Setting.flag("toggle " + node.name(), () -> inside.isEnabled(node), on -> inside.setEnabled(node, on));
    }
}
