package dev.tactus.inspector;

import static dev.tactus.profiler.internal.NodeTable.NO_ROW;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.TimeSource;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Knows what each thread of a game is running, and since when the game has been busy. It has no thread: a stream asks.
 * The wait between two parts of a frame is not busy, and a handler that the game fires between frames is.
 */
final class HangWatch {
    private static final long HANG_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** A call that has run for too long. */
    static final class Hang {
        final long nanos;

        /** The row that each thread is in, with the likeliest culprit first. */
        final Map<Thread, Integer> rows = new LinkedHashMap<>();

        private Hang(long nanos) {
            this.nanos = nanos;
        }
    }

    private final TimeSource time;
    private final Map<Thread, AtomicInteger> chunkRows = Collections.synchronizedMap(new WeakHashMap<>());

    @SuppressWarnings("ThreadLocalUsage") // One for each game.
    private final ThreadLocal<AtomicInteger> chunkRow = ThreadLocal.withInitial(() -> {
        AtomicInteger row = new AtomicInteger(NO_ROW);
        chunkRows.put(Thread.currentThread(), row);
        return row;
    });

    /** The innermost phase or serial system of the driving thread. */
    private final AtomicInteger innermost = new AtomicInteger(NO_ROW);

    private int[] outerRows = new int[16];
    private int depth;

    /** How many nodes are under way, concurrent ones included. */
    private int running;

    private boolean inFrameCall;
    private volatile long busySince;

    /** Null while the game is not busy. */
    private volatile @Nullable Thread driver;

    HangWatch(TimeSource time) {
        this.time = time;
    }

    void beginCall() {
        inFrameCall = true;
        becomeBusy();
    }

    void endCall() {
        inFrameCall = false;
        driver = null;
    }

    private void becomeBusy() {
        busySince = time.nanoTime();
        driver = Thread.currentThread();
    }

    void begin(Node node, int row) {
        if (running++ == 0 && !inFrameCall) {
            becomeBusy();
        }
        if (!node.isConcurrent()) {
            if (depth == outerRows.length) {
                outerRows = Arrays.copyOf(outerRows, depth * 2);
            }
            outerRows[depth++] = innermost.get();
            innermost.lazySet(row);
        }
    }

    void end(Node node) {
        if (!node.isConcurrent()) {
            innermost.lazySet(outerRows[--depth]);
        }
        if (--running == 0 && !inFrameCall) {
            driver = null;
        }
    }

    void beginChunk(int row) {
        chunkRow.get().lazySet(row);
    }

    void endChunk() {
        chunkRow.get().lazySet(NO_ROW);
    }

    /**
     * Any thread may ask.
     *
     * @param isSystem tells a system's row from a phase's
     */
    Optional<Hang> find(IntPredicate isSystem) {
        Thread busy = driver;
        long nanos = time.nanoTime() - busySince;
        if (busy == null || nanos < HANG_NANOS) {
            return Optional.empty();
        }
        Map<Thread, Integer> others = new LinkedHashMap<>();
        synchronized (chunkRows) {
            chunkRows.forEach((thread, chunk) -> {
                int row = chunk.get();
                if (row != NO_ROW) {
                    others.put(thread, row);
                }
            });
        }
        Hang hang = new Hang(nanos);
        int driversRow = innermost.get();
        // Outside a system, or in one that has help, the driving thread most likely waits for another.
        if (driversRow != NO_ROW && isSystem.test(driversRow) && !others.containsValue(driversRow)) {
            hang.rows.put(busy, driversRow);
        }
        hang.rows.putAll(others);
        hang.rows.putIfAbsent(busy, driversRow);
        return Optional.of(hang);
    }
}
