package dev.tactus.benchmarks.levels;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.benchmarks.suite.Comparison.Contender;
import org.junit.jupiter.api.Test;

final class LargeWorldTest {
    @Test
    void everyContenderReachesTheMembersThatAreDueInTheFirstSecond() {
        for (Contender<LargeWorld> contender : LargeWorld.comparison().contenders()) {
            LargeWorld world = LargeWorld.comparison().scene().get();
            long due = world.walkers.stream()
                    .filter(walker -> walker.untilDue <= 1)
                    .count();
            for (int frame = 0; frame < 60; frame++) {
                contender.operation().accept(world);
            }
            assertThat(due).isWithin(400).of(1000 + 9000 / 18 + 990_000 / 120);
            // Timers that count in floats may be a hair early or late.
            assertThat(world.walkers.stream().filter(walker -> walker.x > 0).count())
                    .isWithin(2)
                    .of(due);
        }
    }
}
