package dev.tactus.benchmarks.run;

import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import dev.tactus.benchmarks.suite.Sample;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * One JMH method in which contenders take {@link dev.tactus.benchmarks.suite.Turns}. The baseline's sample is its
 * median iteration, and the others are measured against it.
 */
record TurnsFork(JmhFork benchmark, List<String> contenders) implements Fork {
    private static final int WARM_UP_TURNS = 12;
    private static final int TURNS = 25;

    @Override
    public List<Sample> run() throws RunnerException {
        List<IterationResult> iterations = List.copyOf(new Runner(benchmark
                        .options()
                        .warmupIterations(WARM_UP_TURNS * contenders.size())
                        .warmupTime(TimeValue.milliseconds(100))
                        .measurementIterations(TURNS * contenders.size())
                        .measurementTime(TimeValue.milliseconds(30))
                        .build())
                .runSingle()
                .getAggregatedResult()
                .getIterationResults());
        return IntStream.range(0, contenders.size())
                .mapToObj(place -> sample(iterations, place))
                .toList();
    }

    private Sample sample(List<IterationResult> iterations, int place) {
        double[] nanos = scores(iterations, place, IterationResult::getPrimaryResult);
        double[] baseline = scores(iterations, 0, IterationResult::getPrimaryResult);
        double[] bytes =
                scores(iterations, place, each -> each.getSecondaryResults().get(JmhFork.BYTES));
        return new Sample(
                contenders.get(place),
                beside(baseline, nanos),
                Quantiles.median().compute(bytes),
                Doubles.min(nanos));
    }

    /**
     * A contender's time at the speed of the baseline's median turn. Each turn is compared with the baseline's just
     * before it: where the machine has two speeds, two separate medians can fall on one each.
     */
    static double beside(double[] baseline, double[] own) {
        double[] ratios = IntStream.range(0, own.length)
                .mapToDouble(turn -> own[turn] / baseline[turn])
                .toArray();
        return Quantiles.median().compute(baseline) * Quantiles.median().compute(ratios);
    }

    private double[] scores(List<IterationResult> iterations, int place, Function<IterationResult, Result<?>> figure) {
        return IntStream.range(0, TURNS)
                .mapToObj(turn -> figure.apply(iterations.get(turn * contenders.size() + place)))
                .mapToDouble(result -> result == null ? Double.NaN : result.getScore())
                .toArray();
    }
}
