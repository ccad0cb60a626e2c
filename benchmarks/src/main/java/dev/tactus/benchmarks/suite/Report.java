package dev.tactus.benchmarks.suite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/** The samples so far, as a Markdown table. A ratio is taken within each round, so slow drift cancels out. */
final class Report {
    private static final double CONFIDENCE = 0.95;

    private final Map<Contender, List<Sample>> rounds = new LinkedHashMap<>();

    void add(Contender contender, Sample sample) {
        rounds.computeIfAbsent(contender, key -> new ArrayList<>()).add(sample);
    }

    String table() {
        StringBuilder table = new StringBuilder(row("work", "contender", "time", "/ baseline", "bytes"));
        table.append(row("---", "---", "---:", "---:", "---:"));
        rounds.forEach((contender, samples) -> table.append(row(
                contender.comparison(),
                contender.method(),
                time(statistics(samples.size(), i -> samples.get(i).nanos())),
                ratio(contender, samples),
                format(
                        "%.0f",
                        statistics(samples.size(), i -> samples.get(i).bytes()).getMean()))));
        return table.toString();
    }

    private String ratio(Contender contender, List<Sample> samples) {
        if (contender.baseline()) {
            return "1";
        }
        return rounds.entrySet().stream()
                .filter(other ->
                        other.getKey().baseline() && other.getKey().comparison().equals(contender.comparison()))
                .map(Map.Entry::getValue)
                .map(baseline -> statistics(
                        samples.size(),
                        i -> samples.get(i).nanos() / baseline.get(i).nanos()))
                .map(ratios -> withError("%.2f", ratios, 1))
                .findFirst()
                .orElse("");
    }

    private static String time(ListStatistics nanos) {
        return nanos.getMean() < 10_000 ? withError("%.1f", nanos, 1) + " ns" : withError("%.1f", nanos, 1000) + " us";
    }

    /** JMH gives no error for fewer than three values. */
    private static String withError(String number, ListStatistics values, double unit) {
        double error = values.getMeanErrorAt(CONFIDENCE);
        return format(number, values.getMean() / unit)
                + (Double.isNaN(error) ? "" : format(" +- " + number, error / unit));
    }

    private static ListStatistics statistics(int count, IntToDoubleFunction value) {
        return new ListStatistics(IntStream.range(0, count).mapToDouble(value).toArray());
    }

    private static String format(String pattern, double value) {
        return String.format(Locale.ROOT, pattern, value);
    }

    private static String row(String work, String contender, String time, String ratio, String bytes) {
        return String.format("| %-28s | %-16s | %22s | %15s | %6s |\n", work, contender, time, ratio, bytes);
    }
}
