package dev.tactus.profiler;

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

    private final List<Row> rows = new ArrayList<>();
    /** By the index of a node. A phase has none. */
    private final @Nullable Row[] byNode;

    Durations(List<Node> nodes) {
        byNode = new Row[nodes.size()];
        for (Node node : nodes) {
            if (!node.isPhase()) {
                Row row = new Row(node.name());
                rows.add(row);
                byNode[node.index()] = row;
            }
        }
    }

    void add(Node system, long nanos) {
        Row row = Objects.requireNonNull(byNode[system.index()]);
        row.histogram.recordValue(Math.min(nanos, LONGEST_NANOS));
        row.total += nanos;
        row.max = Math.max(row.max, nanos);
    }

    List<Timing> timings() {
        List<Timing> timings = new ArrayList<>();
        for (Row row : rows) {
            long calls = row.histogram.getTotalCount();
            if (calls > 0) {
                long p99 = Math.min(row.histogram.getValueAtPercentile(99), row.max);
                timings.add(new Timing(row.name, calls, row.total, p99, row.max));
            }
        }
        Collections.sort(timings, (a, b) -> Long.compare(b.totalNanos(), a.totalNanos()));
        return Collections.unmodifiableList(timings);
    }

    void clear() {
        for (Row row : rows) {
            row.histogram.reset();
            row.total = 0;
            row.max = 0;
        }
    }

    private static final class Row {
        final String name;

        /** One significant digit keeps it near 4 KB. */
        final Histogram histogram = new Histogram(LONGEST_NANOS, 1);

        long total;
        long max;

        Row(String name) {
            this.name = name;
        }
    }
}
