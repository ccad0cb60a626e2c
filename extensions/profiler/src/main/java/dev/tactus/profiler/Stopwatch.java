package dev.tactus.profiler;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.TimeSource;

/** Turns what a dispatcher announces into the time of each call and each frame. */
final class Stopwatch extends Listener {
    private final TimeSource time;
    private final Durations durations;
    private final Overruns overruns;
    private final OwnTimes ownTimes;
    private long frameStart;

    Stopwatch(TimeSource time, int nodes, Durations durations, Overruns overruns) {
        this.time = time;
        this.durations = durations;
        this.overruns = overruns;
        ownTimes = new OwnTimes(nodes);
    }

    @Override
    public void beforeFrame(long frame) {
        overruns.beginFrame();
        frameStart = time.nanoTime();
    }

    @Override
    public void afterFrame(long frame) {
        overruns.endFrame(frame, time.nanoTime() - frameStart);
    }

    @Override
    public void before(Node node) {
        if (!node.isPhase()) {
            ownTimes.begin(node, time.nanoTime());
        }
    }

    @Override
    public void after(Node node) {
        if (!node.isPhase()) {
            long nanos = ownTimes.end(node, time.nanoTime());
            durations.add(node, nanos);
            overruns.add(node, nanos);
        }
    }

    @Override
    public void beforeChunk(Node system) {
        ownTimes.beginChunk(system, time.nanoTime());
    }

    @Override
    public void afterChunk(Node system) {
        ownTimes.endChunk(system, time.nanoTime());
    }
}
