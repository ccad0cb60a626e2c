package dev.tactus.profiler;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The profiler's figures as people read them. */
final class Text {
    private Text() {}

    static String table(List<Timing> timings) {
        int width = "system".length();
        for (Timing timing : timings) {
            width = Math.max(width, shortName(timing.system()).length());
        }
        String row = "%-" + width + "s %9s %10s %10s %10s\n";
        StringBuilder table =
                new StringBuilder(String.format(Locale.ROOT, row, "system", "calls", "mean", "p99", "max"));
        for (Timing timing : timings) {
            table.append(String.format(
                    Locale.ROOT,
                    row,
                    shortName(timing.system()),
                    timing.calls(),
                    duration(timing.meanNanos()),
                    duration((double) timing.p99Nanos()),
                    duration((double) timing.maxNanos())));
        }
        return table.toString();
    }

    static String budgetReport(Overruns overruns) {
        StringBuilder report = new StringBuilder(String.format(
                Locale.ROOT, "%d of %d frames ran over %s.\n", overruns.count(), overruns.frames(), duration((double)
                        overruns.budget())));
        for (SlowFrame frame : overruns.latest()) {
            report.append("frame ").append(frame.frame()).append(" took ").append(duration((double) frame.nanos()));
            String separator = ": ";
            for (Map.Entry<String, Long> system : frame.costliest().entrySet()) {
                report.append(separator)
                        .append(shortName(system.getKey()))
                        .append(' ')
                        .append(duration(system.getValue().doubleValue()));
                separator = ", ";
            }
            report.append('\n');
        }
        return report.toString();
    }

    /** A qualified name from its first capital on, which by convention drops the package. */
    static String shortName(String name) {
        for (int start = 0; start < name.length(); start++) {
            if ((start == 0 || name.charAt(start - 1) == '.') && Character.isUpperCase(name.charAt(start))) {
                return name.substring(start);
            }
        }
        return name;
    }

    /** In ASCII, since a game's font and a Windows console may lack the micro sign. */
    private static String duration(double nanos) {
        if (nanos < 1e3) {
            return String.format(Locale.ROOT, "%.0f ns", nanos);
        }
        return nanos < 1e6
                ? String.format(Locale.ROOT, "%.1f us", nanos / 1e3)
                : String.format(Locale.ROOT, "%.2f ms", nanos / 1e6);
    }
}
