package dev.tactus.benchmarks.run;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.tactus.benchmarks.page.Page;
import dev.tactus.benchmarks.page.Results;
import dev.tactus.benchmarks.page.Table;
import dev.tactus.benchmarks.suite.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Runs each part in rounds: one fork of every contender, and then the next. JMH alone would run all the forks of one
 * before its rival's, and a busy minute on the machine would then look like a difference.
 */
public final class Suite {
    private final int rounds;
    private final int forks;
    private int begun;

    private Suite(List<Comparison> comparisons, int rounds) {
        this.rounds = rounds;
        forks = rounds
                * comparisons.stream().mapToInt(each -> each.forks().size()).sum();
    }

    /**
     * Takes the project's folder; the parts, {@code all} or {@code none}; the number of rounds; and perhaps a pattern
     * that picks among their works, in which case the results are printed but not kept.
     */
    public static void main(String[] args)
            throws IOException, InterruptedException, ReflectiveOperationException, RunnerException {
        Page page = new Page(Path.of(args[0]));
        boolean kept = args.length < 4 || args[3].isEmpty();
        List<Comparison> chosen = choose(Catalogue.all(), args[1], kept ? "" : args[3]);
        Suite suite = new Suite(chosen, rounds(args[2]));
        for (String part : partsOf(chosen)) {
            Results results = suite.measure(
                    chosen.stream().filter(each -> each.part().equals(part)).toList());
            System.out.println("\n" + Table.of(results));
            if (kept) {
                page.keep(part, results);
            }
        }
        if (kept) {
            System.out.println("Wrote " + page.write().normalize());
        }
    }

    static int rounds(String given) {
        if (!given.matches("[1-9]\\d{0,3}")) {
            throw new IllegalArgumentException("rounds is " + given + ". Give a number from 1 to 9999.");
        }
        return Integer.parseInt(given);
    }

    static List<Comparison> choose(List<Comparison> all, String parts, String only) {
        if (parts.equals("none")) {
            return List.of();
        }
        List<String> known = partsOf(all);
        List<String> wanted = parts.equals("all") ? known : Splitter.on(',').splitToList(parts);
        if (!known.containsAll(wanted)) {
            throw new IllegalArgumentException("parts is " + parts + ". Give all, none, or some of " + known + ".");
        }
        Pattern pattern = Pattern.compile(only);
        List<Comparison> chosen = all.stream()
                .filter(each -> wanted.contains(each.part())
                        && pattern.matcher(each.work()).find())
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("No work matches " + only + ". Give part of a row's name, like 512.");
        }
        return chosen;
    }

    private static List<String> partsOf(List<Comparison> comparisons) {
        return comparisons.stream().map(Comparison::part).distinct().toList();
    }

    private Results measure(List<Comparison> comparisons) throws IOException, InterruptedException, RunnerException {
        Results.Builder results = new Results.Builder();
        Machine machine = new Machine();
        machine.begin();
        for (int round = 0; round < rounds; round++) {
            for (Comparison comparison : comparisons) {
                // Every other round runs backwards, so that no contender is always the first.
                for (Fork fork : round % 2 == 0 ? comparison.forks() : Lists.reverse(comparison.forks())) {
                    System.out.printf(Locale.ROOT, "[%3d/%d] %s:", ++begun, forks, comparison.work());
                    System.out.flush();
                    for (Sample sample : fork.run()) {
                        System.out.printf(Locale.ROOT, " %s %,.1f ns", sample.contender(), sample.nanos());
                        results.add(comparison.work(), sample);
                    }
                    System.out.println();
                }
            }
        }
        machine.end();
        return results.build("Rounds: " + rounds + "; " + machine.describe() + ".");
    }
}
