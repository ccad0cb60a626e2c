package dev.tactus.profiler;

import static dev.tactus.profiler.internal.NodeTable.shortName;

import dev.tactus.profiler.internal.NodeTable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The profiler's figures as people read them. */
final class Reports {
    private Reports() {}

    static String table(List<Timing> timings) {
        int width = "system".length();
        boolean anyBytes = false;
        for (Timing timing : timings) {
            width = Math.max(width, shortName(timing.system()).length());
            anyBytes |= timing.allocatedBytes() >= 0;
        }
        // A format ignores the arguments that it has no place for.
        String row = "%-" + width + "s %9s %10s %10s %10s" + (anyBytes ? " %11s\n" : "\n");
        StringBuilder table = new StringBuilder(
                String.format(Locale.ROOT, row, "system", "calls", "mean", "p99", "max", "bytes/call"));
        for (Timing timing : timings) {
            table.append(String.format(
                    Locale.ROOT,
                    row,
                    shortName(timing.system()),
                    timing.calls(),
                    duration(timing.meanNanos()),
                    duration((double) timing.p99Nanos()),
                    duration((double) timing.maxNanos()),
                    timing.allocatedBytes() < 0 ? "" : size((double) timing.allocatedBytes() / timing.calls())));
        }
        return table.toString();
    }

    static String slowFrames(Overruns overruns) {
        StringBuilder report = new StringBuilder(String.format(
                Locale.ROOT, "%d of %d frames ran over %s.\n", overruns.count(), overruns.frames(), duration((double)
                        overruns.budget())));
        for (SlowFrame frame : overruns.latest()) {
            report.append("frame ").append(frame.frame()).append(" took ").append(duration((double) frame.nanos()));
            report.append(collection(frame.gcNanos()));
            String separator = ": ";
            for (Map.Entry<String, Long> system : frame.costliest().entrySet()) {
                report.append(separator)
                        .append(shortName(system.getKey()))
                        .append(' ')
                        .append(duration(system.getValue().doubleValue()));
                separator = ", ";
            }
            if (frame.outsideNanos() > frame.nanos() / 10) {
                report.append(separator).append(duration((double) frame.outsideNanos()));
                report.append(" outside systems");
            }
            report.append('\n');
        }
        return report.toString();
    }

    static String stall(Gaps.@Nullable Gap gap, NodeTable nodes) {
        if (gap == null) {
            return "";
        }
        String call = gap.callNanos > gap.nanos / 10
                ? ": " + shortName(nodes.get(gap.callRow).name()) + " " + duration((double) gap.callNanos)
                : "";
        return "The longest gap between frames came before frame " + gap.nextFrame + ", and took "
                + duration((double) gap.nanos) + collection(gap.gcNanos) + call + "\n";
    }

    private static String collection(long gcNanos) {
        return gcNanos > 0 ? ", with " + duration((double) gcNanos) + " of garbage collection" : "";
    }

    private static String size(double bytes) {
        return scaled(bytes, "B", "KB", "MB");
    }

    /** In ASCII, since a game's font and a Windows console may lack the micro sign. */
    private static String duration(double nanos) {
        return scaled(nanos, "ns", "us", "ms");
    }

    private static String scaled(double amount, String unit, String thousand, String million) {
        if (amount < 1e3) {
            return String.format(Locale.ROOT, "%.0f %s", amount, unit);
        }
        return amount < 1e6
                ? String.format(Locale.ROOT, "%.1f %s", amount / 1e3, thousand)
                : String.format(Locale.ROOT, "%.2f %s", amount / 1e6, million);
    }
}
