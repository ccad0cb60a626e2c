package dev.tactus.benchmarks.page;

import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/**
 * The mean of one value from each round.
 *
 * @param error half the width of its 95% confidence interval, or NaN with fewer than three rounds
 */
record Estimate(double mean, double error) {
    static Estimate of(int rounds, IntToDoubleFunction value) {
        ListStatistics values =
                new ListStatistics(IntStream.range(0, rounds).mapToDouble(value).toArray());
        return new Estimate(values.getMean(), values.getMeanErrorAt(0.95));
    }

    String asRatio() {
        return scaled(1);
    }

    /** Reads this as nanoseconds. */
    String asTime() {
        double size = Math.abs(mean);
        if (size < 1e3) {
            return scaled(1) + " ns";
        }
        if (size < 1e6) {
            return scaled(1e3) + " µs";
        }
        return size < 1e9 ? scaled(1e6) + " ms" : scaled(1e9) + " s";
    }

    /** Three digits, or two decimals if that is fewer. */
    private String scaled(double unit) {
        double size = Math.abs(mean / unit);
        String number = size < 10 ? "%.2f" : size < 100 ? "%.1f" : "%,.0f";
        return String.format(Locale.ROOT, number, mean / unit)
                + (Double.isNaN(error) ? "" : String.format(Locale.ROOT, " ± " + number, error / unit));
    }
}
