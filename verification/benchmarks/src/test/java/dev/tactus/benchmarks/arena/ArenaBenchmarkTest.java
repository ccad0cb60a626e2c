package dev.tactus.benchmarks.arena;

import static com.google.common.truth.Truth.assertThat;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ArenaBenchmarkTest {
    private final ArenaBenchmark benchmark = new ArenaBenchmark();

    @Test
    void everyContenderComputesTheSamePoses() {
        long serial = posesAfter(benchmark::serial);
        assertThat(serial).isNotEqualTo(posesAfter(match -> {}));
        assertThat(posesAfter(benchmark::tactus)).isEqualTo(serial);
        assertThat(posesAfter(benchmark::tactusWithNoSection)).isEqualTo(serial);
        assertThat(posesAfter(benchmark::parallelStream)).isEqualTo(serial);
        assertThat(posesAfter(benchmark::forkJoin)).isEqualTo(serial);
        assertThat(posesAfter(this::onTwoPlainThreads)).isEqualTo(serial);
    }

    private void onTwoPlainThreads(ArenaBenchmark.Match match) {
        ArenaBenchmark.SecondThread second = new ArenaBenchmark.SecondThread();
        second.setUp(match);
        benchmark.twoPlainThreads(match, second);
        second.tearDown();
    }

    private static long posesAfter(Consumer<ArenaBenchmark.Match> frame) {
        ArenaBenchmark.Match match = new ArenaBenchmark.Match();
        match.fighters = 101;
        match.dt = 1.0 / 60;
        match.setUp();
        frame.accept(match);
        match.tearDown();
        return match.posing.world().poseChecksum();
    }
}
