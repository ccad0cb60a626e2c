package dev.tactus.profiler;

import dev.tactus.profiler.internal.JvmCounters;
import dev.tactus.profiler.internal.NodeTable;
import dev.tactus.profiler.internal.Span;
import dev.tactus.runtime.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The calls of each system, summed and in a histogram. */
final class Durations {
    /** Longer calls count as this long in the histogram, whose size is fixed. */
    private static final long LONGEST_NANOS = TimeUnit.MINUTES.toNanos(1);

    private final NodeTable nodes;

    /** By the row of a node. A phase has none. */
    private final List<@Nullable Row> rows = new ArrayList<>();

    Durations(NodeTable nodes) {
        this.nodes = nodes;
        // Made now, so that no system is charged for the row of a handler that it fires.
        for (Node node : nodes.all()) {
            rows.add(node.isPhase() ? null : new Row(node.name()));
        }
    }

    void add(Span call) {
        while (call.row >= rows.size()) {
            rows.add(new Row(nodes.get(rows.size()).name()));
        }
        Row row = Objects.requireNonNull(rows.get(call.row));
        row.histogram.recordValue(Math.min(call.cost, LONGEST_NANOS));
        row.total += call.cost;
        row.max = Math.max(row.max, call.cost);
        row.bytes = JvmCounters.sum(row.bytes, call.bytes);
    }

    List<Timing> timings() {
        List<Timing> timings = new ArrayList<>();
        for (Row row : rows) {
            if (row != null && row.histogram.getTotalCount() > 0) {
                long p99 = Math.min(row.histogram.getValueAtPercentile(99), row.max);
                timings.add(new Timing(row.name, row.histogram.getTotalCount(), row.total, p99, row.max, row.bytes));
            }
        }
        Collections.sort(timings, (a, b) -> Long.compare(b.totalNanos(), a.totalNanos()));
        return Collections.unmodifiableList(timings);
    }

    void clear() {
        for (Row row : rows) {
            if (row != null) {
                row.histogram.reset();
                row.total = 0;
                row.max = 0;
                row.bytes = 0;
            }
        }
    }

    private static final class Row {
        final String name;

        /** One significant digit keeps it near 4 KB. */
        final Histogram histogram = new Histogram(LONGEST_NANOS, 1);

        long total;
        long max;
        long bytes;

        Row(String name) {
            this.name = name;
        }
    }
}
