package dev.tactus.profiler;

import dev.tactus.profiler.internal.MeasuredFrame;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.Span;
import org.jspecify.annotations.Nullable;

/** The time from the end of one frame to the start of the next. It is mostly the host's wait, so only the longest is kept. */
final class Gaps {
    /** One gap, with the longest call in it. */
    static final class Gap {
        long nextFrame;
        long nanos;
        long gcNanos;
        int callRow = NodeTable.NO_ROW;
        long callNanos;
    }

    private final Gap longest = new Gap();

    // The longest call since the game's last frame or part, and the same as of the start of this frame.
    private int callRow = NodeTable.NO_ROW;
    private long callNanos;
    private int callRowBefore;
    private long callNanosBefore;

    private long frames;
    private long lastEnd;
    private long totalNanos;

    void add(Span call) {
        if (call.cost > callNanos) {
            callRow = call.row;
            callNanos = call.cost;
        }
    }

    void endPart() {
        callNanos = 0;
    }

    void beginFrame() {
        callRowBefore = callRow;
        callNanosBefore = callNanos;
    }

    void endFrame(MeasuredFrame frame) {
        long nanos = frames++ == 0 ? 0 : frame.span.start - lastEnd;
        lastEnd = frame.span.end;
        totalNanos += nanos;
        if (nanos > longest.nanos) {
            longest.nextFrame = frame.number;
            longest.nanos = nanos;
            longest.gcNanos = Math.min(nanos, frame.gcNanosBefore);
            longest.callRow = callRowBefore;
            longest.callNanos = callNanosBefore;
        }
    }

    /** The longest gap, if it is over the budget and over twice the mean of the others, which a steady wait is not. */
    @Nullable
    Gap stall(long budget) {
        boolean standsOut = frames > 2 && longest.nanos > 2 * (totalNanos - longest.nanos) / (frames - 2);
        return standsOut && longest.nanos > budget ? longest : null;
    }

    void clear() {
        frames = 0;
        totalNanos = 0;
        longest.nanos = 0;
    }
}
