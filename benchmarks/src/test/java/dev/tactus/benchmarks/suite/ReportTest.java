package dev.tactus.benchmarks.suite;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final Contender BY_HAND = new Contender("p.SumBenchmark", "byHand", Map.of("n", "10"), true);
    private static final Contender PEER = new Contender("p.SumBenchmark", "peer", Map.of("n", "10"), false);

    private final Report report = new Report();

    @Test
    void driftBetweenRoundsShowsInTheTimeButNotInTheRatio() {
        for (int nanos : new int[] {10, 20, 30}) {
            report.add(BY_HAND, new Sample(nanos, 0));
            report.add(PEER, new Sample(3 * nanos, 24));
        }
        assertThat(rows())
                .containsExactly(
                        "| Sum, n = 10 | byHand | 20.0 +- 24.8 ns | 1 | 0 |",
                        "| Sum, n = 10 | peer | 60.0 +- 74.5 ns | 3.00 +- 0.00 | 24 |")
                .inOrder();
    }

    @Test
    void aBaselineCountsOnlyForTheSameParameters() {
        report.add(BY_HAND, new Sample(10, 0));
        report.add(new Contender("p.SumBenchmark", "peer", Map.of("n", "99"), false), new Sample(25_000, 0));
        assertThat(rows()).contains("| Sum, n = 99 | peer | 25.0 us | | 0 |");
    }

    private List<String> rows() {
        return report.table().replaceAll(" +", " ").lines().skip(2).toList();
    }
}
