package dev.tactus.inspector;

import dev.tactus.profiler.internal.JvmCounters;
import dev.tactus.profiler.internal.Span;
import dev.tactus.runtime.SkipReason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each node has cost lately, and why it was last skipped. The sums are kept for periods of 100 frames, so they are
 * exact however many calls a frame makes, and the oldest period drops out whole.
 *
 * <p>Only the driving thread writes, with plain writes, since they happen for every call. A reader sees all that was
 * written up to the end of the last frame, and perhaps a part of the frame under way.
 */
final class Rows {
    private static final int PERIOD_FRAMES = 100;
    private static final int PERIODS = Recording.KEPT_FRAMES / PERIOD_FRAMES;

    /** The calls of one node in one period, or in all that are kept. */
    static final class Sums {
        long calls;
        long nanos;
        long bytes;
        long mostNanos;
        long mostFrame;
        private long period;

        private void add(long moreCalls, long moreNanos, long moreBytes, long longest, long frame) {
            if (calls == 0 || longest > mostNanos) {
                mostNanos = longest;
                mostFrame = frame;
            }
            calls += moreCalls;
            nanos += moreNanos;
            bytes = JvmCounters.sum(bytes, moreBytes);
        }

        private void begin(long newPeriod) {
            calls = 0;
            nanos = 0;
            bytes = 0;
            period = newPeriod;
        }
    }

    /** One node. */
    static final class Row {
        long ranFrame;
        long skippedFrame;

        @Nullable
        SkipReason skipped;

        private final Sums[] periods = new Sums[PERIODS];

        private Row() {
            Arrays.setAll(periods, i -> new Sums());
        }

        /** Its calls in the window of frames that ends after this many. */
        Sums sumsUpTo(long frames) {
            Sums all = new Sums();
            for (Sums sums : periods) {
                if (sums.calls > 0 && sums.period >= firstPeriod(frames)) {
                    all.add(sums.calls, sums.nanos, sums.bytes, sums.mostNanos, sums.mostFrame);
                }
            }
            return all;
        }
    }

    private volatile Row[] rows = {};
    private volatile long frames;
    private long period;
    private int place;

    Rows(int nodes) {
        growTo(nodes);
    }

    private void growTo(int size) {
        Row[] grown = Arrays.copyOf(rows, size);
        for (int i = rows.length; i < size; i++) {
            grown[i] = new Row();
        }
        rows = grown;
    }

    private Row row(int row) {
        if (row >= rows.length) {
            growTo(row + 1);
        }
        return rows[row];
    }

    void add(Span call, long frame) {
        Row row = row(call.row);
        Sums sums = row.periods[place];
        if (sums.period != period) {
            sums.begin(period);
        }
        sums.add(1, call.cost, call.bytes, call.cost, frame);
        row.ranFrame = frame;
    }

    void skip(int index, SkipReason reason, long frame) {
        Row row = row(index);
        row.skipped = reason;
        row.skippedFrame = frame;
    }

    void endFrame() {
        long ended = frames + 1;
        period = ended / PERIOD_FRAMES;
        place = (int) (period % PERIODS);
        frames = ended;
    }

    /** How many frames have been recorded in all. A reader asks this first. */
    long frames() {
        return frames;
    }

    List<Row> all() {
        return new ArrayList<>(Arrays.asList(rows));
    }

    /** How many frames the window holds that ends after this many. */
    static long windowUpTo(long frames) {
        return frames - firstPeriod(frames) * PERIOD_FRAMES;
    }

    private static long firstPeriod(long frames) {
        return Math.max(0, frames / PERIOD_FRAMES - (PERIODS - 1));
    }
}
