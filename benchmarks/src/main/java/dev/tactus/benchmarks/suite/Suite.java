package dev.tactus.benchmarks.suite;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Takes JMH's command line, but runs the forks in rounds: one of every contender, and then the next. JMH alone would
 * run all the forks of one before its rival's, and a busy minute on the machine would then look like a difference.
 */
public final class Suite {
    private static final int DEFAULT_ROUNDS = 5;

    private Suite() {}

    public static void main(String[] args) throws CommandLineOptionException, ClassNotFoundException, RunnerException {
        Options options = new CommandLineOptions(args);
        List<Contender> contenders = Contender.selectedBy(options);
        if (contenders.isEmpty()) {
            throw new IllegalArgumentException("No benchmark matches " + options.getIncludes()
                    + ". Give part of the name of a class or method, like Dispatch.");
        }
        int rounds = Math.max(1, options.getForkCount().orElse(DEFAULT_ROUNDS));
        int done = 0;
        Report report = new Report();
        for (int round = 0; round < rounds; round++) {
            for (Contender contender : contenders) {
                System.out.printf(
                        Locale.ROOT,
                        "[%3d/%d] %s: %s ... ",
                        ++done,
                        rounds * contenders.size(),
                        contender.comparison(),
                        contender.method());
                System.out.flush();
                Sample sample = fork(contender, options);
                System.out.printf(Locale.ROOT, "%,.1f ns%n", sample.nanos());
                report.add(contender, sample);
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%n%s %s, %d processors, %d rounds; errors are 95%% confidence intervals%n%n%s",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                rounds,
                report.table());
    }

    private static Sample fork(Contender contender, Options given) throws RunnerException {
        // Includes add up, so the rest of what the command line selects has to be excluded.
        String name = Pattern.quote(contender.className() + "." + contender.method()) + "$";
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .exclude("^(?!" + name + ")")
                .forks(1)
                .timeUnit(TimeUnit.NANOSECONDS)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(given.verbosity().orElse(VerboseMode.SILENT));
        contender.params().forEach(options::param);
        RunResult result = new Runner(options.build()).runSingle();
        double score = result.getPrimaryResult().getStatistics().getPercentile(50);
        Result<?> bytes = result.getSecondaryResults().get("gc.alloc.rate.norm");
        return new Sample(
                result.getParams().getMode() == Mode.Throughput ? 1 / score : score,
                bytes == null ? Double.NaN : bytes.getStatistics().getPercentile(50));
    }
}
