package dev.tactus.profiler;

import dev.tactus.profiler.internal.MeasuredFrame;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The latest frames that ran over the budget, in slots that are made once. */
final class Overruns {
    private static final int KEPT = 64;
    private static final int CULPRITS = 3;

    private final NodeTable nodes;
    private final Slot[] slots = new Slot[KEPT];

    /** By row: the cost of the calls in this frame. */
    private long[] nanosThisFrame;

    private long budget = TimeUnit.SECONDS.toNanos(1) / 60;
    private long frames;
    private long count;

    Overruns(NodeTable nodes) {
        this.nodes = nodes;
        nanosThisFrame = new long[nodes.all().size()];
        for (int i = 0; i < KEPT; i++) {
            slots[i] = new Slot();
        }
    }

    void setBudget(long nanos) {
        budget = nanos;
    }

    long budget() {
        return budget;
    }

    long frames() {
        return frames;
    }

    long count() {
        return count;
    }

    void beginFrame() {
        Arrays.fill(nanosThisFrame, 0);
    }

    void add(Span call) {
        if (call.row >= nanosThisFrame.length) {
            nanosThisFrame = Arrays.copyOf(nanosThisFrame, call.row * 2 + 1);
        }
        nanosThisFrame[call.row] += call.cost;
    }

    void endFrame(MeasuredFrame frame) {
        frames++;
        long nanos = frame.span.end - frame.span.start;
        if (nanos <= budget) {
            return;
        }
        Slot slot = slots[(int) (count++ % KEPT)];
        slot.frame = frame.number;
        slot.nanos = nanos;
        slot.gcNanos = frame.gcNanos;
        slot.outsideNanos = frame.outsideNanos;
        for (int rank = 0; rank < CULPRITS; rank++) {
            int costliest = -1;
            long most = 0;
            for (int i = 0; i < nanosThisFrame.length; i++) {
                if (nanosThisFrame[i] > most) {
                    costliest = i;
                    most = nanosThisFrame[i];
                }
            }
            slot.systems[rank] = costliest;
            slot.systemNanos[rank] = most;
            if (costliest >= 0) {
                nanosThisFrame[costliest] = 0;
            }
        }
    }

    List<SlowFrame> latest() {
        List<SlowFrame> latest = new ArrayList<>();
        for (long i = Math.max(0, count - KEPT); i < count; i++) {
            Slot slot = slots[(int) (i % KEPT)];
            Map<String, Long> costliest = new LinkedHashMap<>();
            for (int rank = 0; rank < CULPRITS && slot.systems[rank] >= 0; rank++) {
                costliest.put(nodes.get(slot.systems[rank]).name(), slot.systemNanos[rank]);
            }
            latest.add(new SlowFrame(slot.frame, slot.nanos, slot.gcNanos, slot.outsideNanos, costliest));
        }
        return Collections.unmodifiableList(latest);
    }

    void clear() {
        frames = 0;
        count = 0;
    }

    private static final class Slot {
        final int[] systems = new int[CULPRITS];
        final long[] systemNanos = new long[CULPRITS];
        long frame;
        long nanos;
        long gcNanos;
        long outsideNanos;
    }
}
