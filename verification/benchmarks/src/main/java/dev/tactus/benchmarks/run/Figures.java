package dev.tactus.benchmarks.run;

import com.google.common.math.Quantiles;
import java.util.Locale;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/** What one contender measured, with one value from each round. */
record Figures(String contender, ListStatistics nanos, ListStatistics ratios, ListStatistics bytes) {
    Figures(String contender) {
        this(contender, new ListStatistics(), new ListStatistics(), new ListStatistics());
    }

    /**
     * Adds a round. Each turn is compared with the baseline's just before it: where the machine has two speeds, two
     * separate medians can fall on one each.
     */
    void add(double[] baselineTurns, double[] turns, double allocated) {
        double ratio = Quantiles.median()
                .compute(IntStream.range(0, turns.length)
                        .mapToDouble(turn -> turns[turn] / baselineTurns[turn])
                        .toArray());
        ratios.addValue(ratio);
        nanos.addValue(ratio * Quantiles.median().compute(baselineTurns));
        bytes.addValue(allocated);
    }

    /** The error is half the 95% confidence interval, which takes three rounds. */
    String row(String work) {
        double time = nanos.getMean();
        int unit = Math.max(0, Math.min(3, (int) Math.log10(time) / 3));
        return String.format(
                Locale.ROOT,
                "| %s | %s | %.3g %s | %.2f ± %.2f | %,.0f |",
                work,
                contender,
                time / Math.pow(1000, unit),
                new String[] {"ns", "µs", "ms", "s"}[unit],
                ratios.getMean(),
                ratios.getMeanErrorAt(0.95),
                bytes.getPercentile(50));
    }
}
