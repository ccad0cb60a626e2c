package dev.tactus.benchmarks.run;

import dev.tactus.benchmarks.suite.Sample;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One JMH method, with one value for each of its parameters. Its sample is the median iteration. */
record JmhFork(BenchmarkListEntry entry, Map<String, String> params) implements Fork {
    static final String BYTES = "gc.alloc.rate.norm";

    String method() {
        return entry.getUsername().substring(entry.getUserClassQName().length() + 1);
    }

    /** All but the iterations. */
    ChainedOptionsBuilder options() {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(entry.getUsername()) + "$")
                .forks(1)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        params.forEach(options::param);
        return options;
    }

    @Override
    public List<Sample> run() throws RunnerException {
        RunResult result = new Runner(options()
                        .warmupIterations(3)
                        .warmupTime(TimeValue.milliseconds(250))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.milliseconds(100))
                        .build())
                .runSingle();
        Result<?> bytes = result.getSecondaryResults().get(BYTES);
        return List.of(
                new Sample(method(), median(result.getPrimaryResult()), bytes == null ? Double.NaN : median(bytes)));
    }

    private static double median(Result<?> result) {
        return result.getStatistics().getPercentile(50);
    }
}
