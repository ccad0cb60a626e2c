package dev.tactus.benchmarks.levels;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.benchmarks.levels.WorldBenchmark.Populated;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class WorldBenchmarkTest {
    @ParameterizedTest
    @ValueSource(strings = {"even", "random"})
    void everyContenderReachesTheMembersThatAreDueInTheFirstSecond(String spread) {
        WorldBenchmark benchmark = new WorldBenchmark();
        List<Consumer<Populated>> contenders =
                List.of(benchmark::tactus, benchmark::timerOnEach, benchmark::timerArray);
        for (Consumer<Populated> contender : contenders) {
            Populated world = new Populated();
            world.spread = spread;
            world.populate();
            long due = world.walkers.stream()
                    .filter(walker -> walker.untilDue <= 1)
                    .count();
            for (int frame = 0; frame < 60; frame++) {
                contender.accept(world);
            }
            long moved = world.walkers.stream().filter(walker -> walker.x > 0).count();
            assertThat(due).isWithin(400).of(1000 + 9000 / 18 + 990_000 / 120);
            // Timers that count in floats may be a hair early or late.
            assertThat(moved).isWithin(2).of(due);
        }
    }
}
