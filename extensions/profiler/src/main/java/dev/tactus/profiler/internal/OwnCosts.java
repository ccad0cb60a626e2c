package dev.tactus.profiler.internal;

import dev.tactus.runtime.Node;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Works out what each call of a system used of a rising counter, such as time or allocated bytes: its rise less that in
 * the systems that the call set off, or the sum over its chunks.
 */
final class OwnCosts {
    /** For each concurrent system: the ends of its chunks less their starts, which needs no state per thread. */
    private final AtomicLongArray ofChunks;

    /** The same for the threads that help the innermost serial system. */
    private final AtomicLong ofHelpers = new AtomicLong();

    /** For each serial system under way, outermost first: what it has used so far. */
    private long[] used = new long[8];

    /** For each of those: how many concurrent handlers it is waiting for. */
    private int[] awaited = new int[8];

    private int depth;
    private long lastReading;

    OwnCosts(int nodes) {
        ofChunks = new AtomicLongArray(nodes);
    }

    void begin(Node system, long reading) {
        chargeInnermost(reading);
        if (!system.isConcurrent()) {
            if (depth == used.length) {
                used = Arrays.copyOf(used, depth * 2);
                awaited = Arrays.copyOf(awaited, depth * 2);
            }
            used[depth] = 0;
            awaited[depth++] = 0;
        } else if (depth > 0) {
            awaited[depth - 1]++;
        }
    }

    /** Returns what the call used. */
    long end(Node system, long reading) {
        chargeInnermost(reading);
        if (!system.isConcurrent()) {
            return Math.max(0, used[--depth]);
        }
        if (depth > 0 && awaited[depth - 1] > 0) {
            awaited[depth - 1]--;
        }
        return Math.max(0, ofChunks.getAndSet(system.index(), 0));
    }

    /** On any thread: it begins a chunk of a system, or to help it. */
    void beginShare(Node system, long reading) {
        endShare(system, -reading);
    }

    void endShare(Node system, long reading) {
        if (system.isConcurrent()) {
            ofChunks.addAndGet(system.index(), reading);
        } else {
            ofHelpers.addAndGet(reading);
        }
    }

    // A blocking script's handlers read the counter of the script's thread. The two jumps between counters cancel out.
    private void chargeInnermost(long reading) {
        if (depth > 0 && ofHelpers.get() != 0) {
            used[depth - 1] += ofHelpers.getAndSet(0);
        }
        if (depth > 0 && awaited[depth - 1] == 0) {
            used[depth - 1] += reading - lastReading;
        }
        lastReading = reading;
    }
}
