package dev.tactus.inspector;

import dev.tactus.profiler.internal.JvmCounters;
import dev.tactus.profiler.internal.Meter;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Introspection;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.TimeSource;

/**
 * All that the inspector keeps of one dispatcher, and the listener that feeds it. The game's threads write, the server's
 * threads read, and neither takes a lock that the other needs in a steady frame.
 */
final class WatchedGame extends Listener {
    final long id;
    final Instrumented dispatcher;
    final Introspection introspection;
    final NodeTable nodes;
    final Recording recording;
    final HangWatch hangs;
    final Controls controls;

    /** The number of the latest frame to have begun. */
    volatile long frame;

    private final Games games;
    private final Meter meter;

    WatchedGame(long id, Instrumented dispatcher, Games games, TimeSource time) {
        this.id = id;
        this.dispatcher = dispatcher;
        this.games = games;
        introspection = dispatcher.introspect();
        nodes = new NodeTable(dispatcher.nodes());
        recording = new Recording(nodes.all().size());
        hangs = new HangWatch(time);
        controls = new Controls(dispatcher, introspection, nodes);
        meter = new Meter(nodes, time, JvmCounters.ofThisJvm(), recording);
    }

    @Override
    public boolean hearsDynamicNodes() {
        return true;
    }

    @Override
    public void beforeFrame(long number) {
        frame = number;
        if (games.isOpen()) {
            controls.runCommands();
        } else {
            controls.release();
            dispatcher.removeListener(this);
        }
        controls.cursor.beforeFrame(number);
        // The frames in which a stopped game only waits would push out those that led up to the stop.
        recording.beginFrame(number, !controls.isFrozen() && !controls.isStopWanted());
        hangs.beginCall();
        meter.beforeFrame(number);
    }

    @Override
    public void afterPart() {
        meter.afterPart();
        hangs.endCall();
        controls.cursor.afterPart();
    }

    @Override
    public void afterFrame(long number) {
        meter.afterFrame(number);
        controls.cursor.afterFrame(number);
        controls.endFrame();
    }

    @Override
    public void afterClose() {
        games.remove(this);
    }

    @Override
    public void before(Node node) {
        if (!recording.isOn() && !controls.isFrozen() && controls.isStep(node)) {
            recording.switchOn();
        }
        controls.cursor.before(node);
        hangs.begin(node, nodes.rowOf(node));
        meter.before(node);
    }

    @Override
    public void after(Node node) {
        meter.after(node);
        hangs.end(node);
    }

    @Override
    public void skipped(Node node, SkipReason reason) {
        meter.skipped(node, reason);
        controls.cursor.skipped(node, reason);
        int row = nodes.rowOf(node);
        if (!controls.isFrozen()) {
            recording.rows.skip(row, reason, frame);
        }
    }

    @Override
    public void beforeChunk(Node system) {
        hangs.beginChunk(system.index());
        meter.beforeChunk(system);
    }

    @Override
    public void afterChunk(Node system) {
        meter.afterChunk(system);
        hangs.endChunk();
    }

    @Override
    public void beforeHelp(Node system) {
        hangs.beginChunk(nodes.rowOf(system));
        meter.beforeHelp(system);
    }

    @Override
    public void afterHelp(Node system) {
        meter.afterHelp(system);
        hangs.endChunk();
    }

    @Override
    public boolean holds(Node node) {
        return controls.holds(node);
    }
}
