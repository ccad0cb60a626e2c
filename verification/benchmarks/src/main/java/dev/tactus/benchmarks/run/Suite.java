package dev.tactus.benchmarks.run;

import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Tempo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs comparisons in rounds, each in a fresh JVM, and prints a table in Markdown. */
public final class Suite {
    private static final int WARM_UP_TURNS = 8;
    private static final int TURNS = 15;

    private Suite() {}

    /** Takes a pattern that picks comparisons by their work, the number of rounds, and perhaps a PNG file to draw. */
    public static void main(String[] args) throws IOException, RunnerException {
        List<Comparison<?>> chosen = choose(args[0]);
        if (!args[1].matches("[1-9]\\d{0,3}")) {
            throw new IllegalArgumentException("rounds is " + args[1] + ". Give a number from 1 to 9999.");
        }
        Map<String, List<Figures>> results = new LinkedHashMap<>();
        for (int round = 1; round <= Integer.parseInt(args[1]); round++) {
            for (Comparison<?> comparison : chosen) {
                System.err.println("Round " + round + ": " + comparison.work());
                measure(
                        comparison,
                        results.computeIfAbsent(
                                comparison.work(),
                                work -> comparison.contenders().stream()
                                        .map(contender -> new Figures(contender.name()))
                                        .toList()));
            }
        }
        System.out.println("| work | contender | time | ratio | bytes |\n|---|---|--:|--:|--:|");
        results.forEach((work, all) -> all.forEach(figures -> System.out.println(figures.row(work))));
        if (args.length > 2) {
            Chart.draw(results, Path.of(args[2]));
        }
    }

    static List<Comparison<?>> choose(String only) {
        Pattern pattern = Pattern.compile(only);
        List<Comparison<?>> chosen = Catalogue.ALL.stream()
                .filter(each -> pattern.matcher(each.work()).find())
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("No work matches " + only + ". Give part of one of these: "
                    + Catalogue.ALL.stream().map(Comparison::work).toList());
        }
        return chosen;
    }

    private static void measure(Comparison<?> comparison, List<Figures> figures) throws RunnerException {
        int count = figures.size();
        boolean once = comparison.tempo() == Tempo.ONCE;
        boolean paced = comparison.tempo() == Tempo.AT_60_HZ;
        Runner runner = new Runner(new OptionsBuilder()
                .include(Turns.class.getName() + (paced ? ".paced" : ".backToBack"))
                .param("index", Integer.toString(Catalogue.ALL.indexOf(comparison)))
                .forks(1)
                // Threads that wait for each other would run operations that nobody times.
                .syncIterations(false)
                .warmupIterations(once ? 0 : WARM_UP_TURNS * count)
                .warmupTime(TimeValue.milliseconds(75))
                .measurementIterations(once ? count : TURNS * count)
                .measurementTime(TimeValue.milliseconds(paced ? 45 : 20))
                .timeUnit(TimeUnit.NANOSECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        List<IterationResult> turns =
                List.copyOf(runner.runSingle().getAggregatedResult().getIterationResults());
        for (int place = 0; place < count; place++) {
            Result<?> bytes = turns.get(turns.size() - count + place)
                    .getSecondaryResults()
                    .get("bytes");
            figures.get(place)
                    .add(
                            times(turns, 0, count),
                            times(turns, place, count),
                            once || bytes == null ? Double.NaN : bytes.getScore());
        }
    }

    private static double[] times(List<IterationResult> turns, int place, int count) {
        return IntStream.iterate(place, turn -> turn < turns.size(), turn -> turn + count)
                .mapToDouble(turn ->
                        turns.get(turn).getPrimaryResult().getStatistics().getPercentile(50))
                .toArray();
    }
}
