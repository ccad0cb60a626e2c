package dev.tactus.profiler;

import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.TimeSource;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/** Turns what a dispatcher announces into the time of each call and each frame. */
final class Stopwatch extends Listener {
    private final TimeSource time;
    private final Durations durations;
    private final Overruns overruns;

    /** For each concurrent system: the ends of its chunks less their starts, which needs no state per thread. */
    private final AtomicLongArray chunkNanos;

    /** For each serial system under way, outermost first: the time that it has had so far. */
    private long[] open = new long[8];

    private int depth;
    private long lastSwitch;
    private long frameStart;

    Stopwatch(TimeSource time, int nodes, Durations durations, Overruns overruns) {
        this.time = time;
        this.durations = durations;
        this.overruns = overruns;
        chunkNanos = new AtomicLongArray(nodes);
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
        if (node.isPhase() || node.isConcurrent()) {
            return;
        }
        if (depth == open.length) {
            open = Arrays.copyOf(open, depth * 2);
        }
        chargeInnermost();
        open[depth++] = 0;
    }

    @Override
    public void after(Node node) {
        if (node.isConcurrent()) {
            record(node, chunkNanos.getAndSet(node.index(), 0));
        } else if (!node.isPhase()) {
            chargeInnermost();
            record(node, open[--depth]);
        }
    }

    @Override
    public void beforeChunk(Node system) {
        chunkNanos.addAndGet(system.index(), -time.nanoTime());
    }

    @Override
    public void afterChunk(Node system) {
        chunkNanos.addAndGet(system.index(), time.nanoTime());
    }

    private void chargeInnermost() {
        long now = time.nanoTime();
        if (depth > 0) {
            open[depth - 1] += now - lastSwitch;
        }
        lastSwitch = now;
    }

    private void record(Node system, long nanos) {
        long elapsed = Math.max(0, nanos);
        durations.add(system, elapsed);
        overruns.add(system, elapsed);
    }
}
