package dev.tactus.inspector;

import dev.tactus.profiler.internal.MeasuredFrame;
import dev.tactus.profiler.internal.Meter;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.Ring;
import dev.tactus.profiler.internal.Span;
import dev.tactus.profiler.internal.Spans;
import dev.tactus.runtime.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The latest frames of a game, in memory that is taken once. */
@SuppressWarnings("EnumOrdinal") // A field's place in a record, which never leaves this JVM.
final class Recording implements Meter.Sink {
    static final int KEPT_FRAMES = 600;

    private static final int FEWEST_SPANS = 65_536;
    private static final int MOST_SPANS = 524_288;

    /** What is kept of a frame. Its spans are those from the first number up to the second. */
    enum Field {
        NUMBER,
        START,
        END,
        GC,
        GC_BEFORE,
        OUTSIDE_SYSTEMS,
        BYTES,
        COSTLIEST_ROW,
        FIRST_SPAN,
        END_SPAN
    }

    /** A reader's copy of one frame. */
    static final class Frame {
        /** How many frames were recorded before it. */
        final long serial;

        private final long[] fields = new long[FIELDS];

        private Frame(long serial) {
            this.serial = serial;
        }

        long get(Field field) {
            return fields[field.ordinal()];
        }
    }

    private static final int FIELDS = Field.values().length;

    final Spans spans;
    final Rows rows;
    private final Ring frames = new Ring(KEPT_FRAMES, FIELDS);

    /** A worker sees it through the handing out of its chunk. */
    private boolean on = true;

    private long frame;
    private long firstSpan;
    private long highestCost;
    private int costliestRow;

    /** It has room for each node to run twice in every frame. */
    Recording(int nodes) {
        spans = new Spans((int) Math.max(FEWEST_SPANS, Math.min(MOST_SPANS, 2L * KEPT_FRAMES * nodes)));
        rows = new Rows(nodes);
    }

    void beginFrame(long number, boolean recorded) {
        on = recorded;
        frame = number;
        firstSpan = spans.count();
        highestCost = -1;
        costliestRow = NodeTable.NO_ROW;
    }

    boolean isOn() {
        return on;
    }

    /** Records the rest of this frame after all. */
    void switchOn() {
        on = true;
    }

    @Override
    public void call(Node node, Span span) {
        if (on) {
            spans.call(node, span);
            rows.add(span, frame);
            if (span.cost > highestCost && !node.isPhase()) {
                highestCost = span.cost;
                costliestRow = span.row;
            }
        }
    }

    @Override
    public void chunk(Span span, boolean grown) {
        if (on) {
            spans.chunk(span, grown);
        }
    }

    @Override
    public void frame(MeasuredFrame ended) {
        if (!on) {
            return;
        }
        long serial = frames.claim();
        int slot = frames.open(serial);
        set(slot, Field.NUMBER, ended.number);
        set(slot, Field.START, ended.span.start);
        set(slot, Field.END, ended.span.end);
        set(slot, Field.GC, ended.gcNanos);
        set(slot, Field.GC_BEFORE, ended.gcNanosBefore);
        set(slot, Field.OUTSIDE_SYSTEMS, ended.outsideNanos);
        set(slot, Field.BYTES, ended.span.bytes);
        set(slot, Field.COSTLIEST_ROW, costliestRow);
        set(slot, Field.FIRST_SPAN, firstSpan);
        set(slot, Field.END_SPAN, spans.count());
        frames.publish(slot, serial);
        spans.frame(ended);
        rows.endFrame();
    }

    private void set(int slot, Field field, long value) {
        frames.set(slot, field.ordinal(), value);
    }

    /** The spans since the oldest frame that is kept. Any thread may ask. */
    Spans copySpans() throws IOException {
        List<Frame> kept = framesFrom(0);
        return spans.copyFrom(kept.isEmpty() ? 0 : kept.get(0).get(Field.FIRST_SPAN));
    }

    /** The kept frames from this serial number on, oldest first. Any thread may ask. */
    List<Frame> framesFrom(long firstSerial) {
        List<Frame> found = new ArrayList<>();
        long end = frames.count();
        for (long serial = Math.max(firstSerial, end - KEPT_FRAMES); serial < end; serial++) {
            int slot = frames.slotOf(serial);
            if (frames.holds(slot, serial)) {
                Frame copy = new Frame(serial);
                for (int field = 0; field < FIELDS; field++) {
                    copy.fields[field] = frames.get(slot, field);
                }
                if (frames.holds(slot, serial)) {
                    found.add(copy);
                }
            }
        }
        return found;
    }
}
