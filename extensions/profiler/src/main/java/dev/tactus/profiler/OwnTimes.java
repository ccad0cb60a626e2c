package dev.tactus.profiler;

import dev.tactus.runtime.Node;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Works out what each call of a system cost: its time less that of the systems that it set off, or the sum of its
 * chunks. The profiler and the trace both charge by it, so that they agree.
 */
final class OwnTimes {
    /** For each concurrent system: the ends of its chunks less their starts, which needs no state per thread. */
    private final AtomicLongArray chunkNanos;

    /** For each serial system under way, outermost first: the time that it has had so far. */
    private long[] had = new long[8];

    /** For each of those: how many concurrent handlers it is waiting for. */
    private int[] awaited = new int[8];

    private int depth;
    private long lastSwitch;

    OwnTimes(int nodes) {
        chunkNanos = new AtomicLongArray(nodes);
    }

    void begin(Node system, long now) {
        chargeInnermost(now);
        if (!system.isConcurrent()) {
            if (depth == had.length) {
                had = Arrays.copyOf(had, depth * 2);
                awaited = Arrays.copyOf(awaited, depth * 2);
            }
            had[depth] = 0;
            awaited[depth++] = 0;
        } else if (depth > 0) {
            awaited[depth - 1]++;
        }
    }

    /** Returns the nanoseconds that the call cost. */
    long end(Node system, long now) {
        chargeInnermost(now);
        if (!system.isConcurrent()) {
            return Math.max(0, had[--depth]);
        }
        if (depth > 0 && awaited[depth - 1] > 0) {
            awaited[depth - 1]--;
        }
        return Math.max(0, chunkNanos.getAndSet(system.index(), 0));
    }

    void beginChunk(Node system, long now) {
        chunkNanos.addAndGet(system.index(), -now);
    }

    void endChunk(Node system, long now) {
        chunkNanos.addAndGet(system.index(), now);
    }

    private void chargeInnermost(long now) {
        if (depth > 0 && awaited[depth - 1] == 0) {
            had[depth - 1] += now - lastSwitch;
        }
        lastSwitch = now;
    }
}
