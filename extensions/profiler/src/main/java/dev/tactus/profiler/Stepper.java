package dev.tactus.profiler;

import dev.tactus.PhaseType;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.StepCursor;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Node;
import java.util.ArrayList;
import java.util.List;
import org.jetbrains.annotations.Nullable;

/**
 * Stops the frame before a system, and goes on one system at a time. The loop keeps calling {@code frame}: what is
 * stopped is held back, while the phases given to {@link #keepRunning} go on, so the game can draw itself and read
 * keys. Handlers of fired events and of state changes run whenever their cause does. A callback is
 * a step too, and so is an engine's unlisted system, unless it runs ahead of a hosted one and so shares its step.
 *
 * <p>The clocks go on while it is stopped. A system that is stepped gets the {@code dt} of that one frame, and never the
 * time for which it was held.
 *
 * <p>Use it from the thread that drives the dispatcher. A command takes effect when the next frame begins.
 */
public final class Stepper implements AutoCloseable {
    private final Instrumented dispatcher;
    private final StepCursor cursor;

    private Stepper(Instrumented dispatcher) {
        this.dispatcher = dispatcher;
        cursor = new StepCursor(dispatcher.nodes());
    }

    /** Makes a stepper for a dispatcher, which runs as before until it is told to stop. */
    public static Stepper attach(Instrumented dispatcher) {
        Stepper stepper = new Stepper(dispatcher);
        dispatcher.addListener(stepper.cursor);
        return stepper;
    }

    /** Lets a phase of the frame, with all that it holds, run in every frame. */
    public void keepRunning(Class<? extends PhaseType> phase) {
        Node node = find(String.valueOf(phase.getCanonicalName()), true);
        cursor.keep(node);
    }

    /** Stops whenever the frame reaches this system, which the schedule must list. A name may leave out its beginning, as in {@code Movement.steer}. */
    public void stopBefore(String system) {
        Node node = find(system, false);
        if (cursor.isKept(node)) {
            throw new IllegalArgumentException(
                    system
                            + " is in a phase that keeps running, so it cannot be stopped. Leave that phase out of keepRunning.");
        }
        cursor.addBreakpoint(node);
    }

    /** Forgets every {@link #stopBefore}. */
    public void clearStops() {
        cursor.clearBreakpoints();
    }

    /** Stops before the first system of the next frame, unless it is stopped already. */
    public void stop() {
        cursor.command(StepCursor.Command.STOP);
    }

    /** Runs the {@link #next} system, and stops before the one after it. If it is not stopped, this stops it. */
    public void step() {
        cursor.command(StepCursor.Command.STEP);
    }

    /**
     * Runs the rest of the frame that was stopped, or one whole frame if none is under way, and stops before the next.
     * It passes every {@link #stopBefore}.
     */
    public void stepFrame() {
        cursor.command(StepCursor.Command.STEP_FRAME);
    }

    /** Runs the rest of the frame that was stopped, and then whole frames, until a {@link #stopBefore} is reached. */
    public void resume() {
        cursor.command(StepCursor.Command.RESUME);
    }

    /** Whether systems are being held back. */
    public boolean isStopped() {
        return cursor.isStopped();
    }

    /** The system that it is stopped before. It is null while running, and for one frame after a step off the end. */
    public @Nullable Node next() {
        return cursor.next();
    }

    /** Lets whole frames run again, from their start. */
    @Override
    public void close() {
        dispatcher.removeListener(cursor);
    }

    private Node find(String name, boolean phase) {
        String kind = phase ? "phase" : "system";
        List<Node> found = new ArrayList<>();
        List<String> known = new ArrayList<>();
        for (Node node : dispatcher.nodes()) {
            if (node.isInFrame() && node.isPhase() == phase) {
                if (node.name().equals(name)) {
                    return node;
                }
                known.add(NodeTable.shortName(node.name()));
                if (node.name().endsWith("." + name)) {
                    found.add(node);
                }
            }
        }
        if (found.isEmpty()) {
            String advice = known.isEmpty() ? "Add it to the schedule's list." : "Name one of " + known + ".";
            throw new IllegalArgumentException(
                    "The schedule's frame has no " + kind + " named " + name + ". " + advice);
        }
        if (found.size() > 1) {
            throw new IllegalArgumentException(name + " could be "
                    + found.get(0).name() + " or " + found.get(1).name() + ". Give more of the name.");
        }
        return found.get(0);
    }
}
