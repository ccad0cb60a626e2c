package dev.tactus.benchmarks.arena;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.benchmarks.suite.Comparison.Tempo;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class MatchTest {
    @Test
    void everyContenderComputesTheSamePoses() {
        List<Long> poses = Match.comparison(101, Tempo.HOT).contenders().stream()
                .map(contender -> posesAfter(contender.operation()))
                .distinct()
                .toList();
        assertThat(poses).hasSize(1);
        assertThat(poses).doesNotContain(posesAfter(match -> {}));
    }

    private static long posesAfter(Consumer<Match> frame) {
        try (Match match = new Match(101, 1.0 / 60)) {
            frame.accept(match);
            return match.posing.world().poseChecksum();
        }
    }
}
