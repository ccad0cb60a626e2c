package dev.tactus.processor.random;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Random schedules log the same on 1, 2 and 8 threads. {@code -Dthreads.schedules=2000} makes a long run, and {@code
 * -Dthreads.seed} sets the first seed.
 */
final class AnyThreadCountTest {
    private static final List<Integer> THREADS = List.of(1, 2, 8);

    @TestFactory
    Stream<DynamicTest> aScheduleLogsTheSameOnAnyNumberOfThreads() {
        return RandomSchedule.batches(
                        Integer.getInteger("threads.seed", 0), Integer.getInteger("threads.schedules", 40))
                .flatMap(AnyThreadCountTest::batch);
    }

    private static Stream<DynamicTest> batch(List<Integer> seeds) {
        StringBuilder plays = new StringBuilder();
        for (int seed : seeds) {
            for (int threads : THREADS) {
                plays.append("log(Player.play(g%1$d.Game.blueprint(%1$d), %2$d));\n".formatted(seed, threads));
            }
        }
        List<String> logs = RandomSchedule.program(seeds, false).runMain(plays.toString());
        // Runs that all broke off at once would agree too.
        assertThat(String.join("\n", logs).lines().count()).isGreaterThan(50L * logs.size());
        return seeds.stream()
                .map(seed -> dynamicTest("seed " + seed, () -> {
                    int first = seeds.indexOf(seed) * THREADS.size();
                    for (int i = 1; i < THREADS.size(); i++) {
                        assertWithMessage(
                                        "seed %s on %s threads:\n%s",
                                        seed, THREADS.get(i), RandomSchedule.source(seed, false))
                                .that(logs.get(first + i))
                                .isEqualTo(logs.get(first));
                    }
                }));
    }
}
