package dev.tactus.profiler.internal;

import dev.tactus.runtime.Node;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Works out the time and the bytes of each call of a system from readings of the clock and of allocated bytes: their
 * rise less that in the systems which the call set off, or the sum over its chunks.
 */
final class OwnCosts {
    /** What a serial system has used so far. */
    private static final class Call {
        long nanos;
        long bytes;
        int awaitedHandlers;
    }

    // For each concurrent system: the ends of its chunks less their starts, which needs no state per thread.
    private final AtomicLongArray chunkNanos;
    private final AtomicLongArray chunkBytes;

    /** The same for the threads that help the innermost serial system. It waits meanwhile, so it has their time. */
    private final AtomicLong helperBytes = new AtomicLong();

    /** The serial systems under way, outermost first. */
    private Call[] calls = {};

    private int depth;
    private long lastNanos;
    private long lastBytes;

    OwnCosts(int nodes) {
        chunkNanos = new AtomicLongArray(nodes);
        chunkBytes = new AtomicLongArray(nodes);
        grow();
    }

    private void grow() {
        calls = Arrays.copyOf(calls, 2 * depth + 8);
        for (int i = depth; i < calls.length; i++) {
            calls[i] = new Call();
        }
    }

    boolean isInSystem() {
        return depth > 0;
    }

    /**
     * Takes new readings, and charges their rise to the innermost serial system. A blocking script's handlers read the
     * bytes of the script's thread, and the two jumps between counters cancel out.
     */
    void advance(long nanos, long bytes) {
        if (depth > 0) {
            Call innermost = calls[depth - 1];
            if (helperBytes.get() != 0) {
                innermost.bytes += helperBytes.getAndSet(0);
            }
            if (innermost.awaitedHandlers == 0) {
                innermost.nanos += nanos - lastNanos;
                innermost.bytes += bytes - lastBytes;
            }
        }
        lastNanos = nanos;
        lastBytes = bytes;
    }

    /** A system begins at the latest readings. */
    void begin(Node system) {
        if (!system.isConcurrent()) {
            if (depth == calls.length) {
                grow();
            }
            Call call = calls[depth++];
            call.nanos = 0;
            call.bytes = 0;
            call.awaitedHandlers = 0;
        } else if (depth > 0) {
            calls[depth - 1].awaitedHandlers++;
        }
    }

    /** A system ends at the latest readings. The span gets its cost and its bytes. */
    void end(Node system, Span span) {
        if (!system.isConcurrent()) {
            Call call = calls[--depth];
            span.cost = Math.max(0, call.nanos);
            span.bytes = Math.max(0, call.bytes);
            return;
        }
        if (depth > 0 && calls[depth - 1].awaitedHandlers > 0) {
            calls[depth - 1].awaitedHandlers--;
        }
        span.cost = Math.max(0, chunkNanos.getAndSet(system.index(), 0));
        span.bytes = Math.max(0, chunkBytes.getAndSet(system.index(), 0));
    }

    /** On any thread: the reading at the end of a chunk, or the negated one at its start. */
    void addChunkNanos(Node system, long reading) {
        chunkNanos.addAndGet(system.index(), reading);
    }

    /** The same for the bytes of a chunk, or of a thread's help. */
    void addShareBytes(Node system, long reading) {
        if (system.isConcurrent()) {
            chunkBytes.addAndGet(system.index(), reading);
        } else {
            helperBytes.addAndGet(reading);
        }
    }
}
