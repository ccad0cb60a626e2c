package dev.tactus.benchmarks.loops;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.benchmarks.suite.Comparison;
import dev.tactus.benchmarks.suite.Comparison.Contender;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LoopsTest {
    @Test
    void everyContenderMovesEachParticleOnce() {
        Particle expected = new Particle();
        try (Swarm swarm = Swarm.serial().scene().get()) {
            for (Comparison<Swarm> comparison : List.of(Swarm.serial(), Swarm.inGdxArray(), Swarm.parallel())) {
                for (Contender<Swarm> contender : comparison.contenders()) {
                    contender.operation().accept(swarm);
                    contender.afterTurn().accept(swarm);
                    expected.move(1f / 60);
                    assertThat(Arrays.stream(swarm.array)
                                    .map(particle -> particle.y)
                                    .distinct())
                            .containsExactly(expected.y);
                }
            }
        }
    }

    @Test
    void everyContenderRenewsATenthOfItsSparks() {
        for (Contender<Expiry> contender : Expiry.tenth().contenders()) {
            try (Expiry expiry = Expiry.tenth().scene().get()) {
                contender.operation().accept(expiry);
                // What is posted arrives a frame later.
                contender.operation().accept(expiry);
                long moved =
                        expiry.sparks.stream().filter(spark -> spark.x != 0).count();
                assertThat(moved).isEqualTo(100_000);
                assertThat(expiry.sparks.stream()
                                .filter(spark -> spark.renewals > 0)
                                .count())
                        .isEqualTo(moved / 10);
            }
        }
    }
}
