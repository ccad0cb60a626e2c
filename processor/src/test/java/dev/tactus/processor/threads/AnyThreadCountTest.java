package dev.tactus.processor.threads;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tactus.processor.Fixtures;
import dev.tactus.processor.Program;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Random schedules log the same on 1, 2 and 8 threads. {@code -Dthreads.schedules=2000} makes a long run, and {@code
 * -Dthreads.seed} sets the first seed.
 */
final class AnyThreadCountTest {
    private static final int FIRST = Integer.getInteger("threads.seed", 0);
    private static final int END = FIRST + Integer.getInteger("threads.schedules", 40);
    private static final int BATCH = 100;
    private static final List<Integer> THREADS = List.of(1, 2, 8);

    @TestFactory
    Stream<DynamicTest> aScheduleLogsTheSameOnAnyNumberOfThreads() {
        return IntStream.iterate(FIRST, from -> from < END, from -> from + BATCH)
                .boxed()
                .flatMap(from -> batch(from, Math.min(from + BATCH, END)));
    }

    private static Stream<DynamicTest> batch(int from, int to) {
        Program program = Program.of("").and("game.Probe", Fixtures.read("threads/Probe.java"));
        StringBuilder plays = new StringBuilder();
        for (int seed = from; seed < to; seed++) {
            program.and("g%d.Game".formatted(seed), RandomSchedule.source(seed));
            for (int threads : THREADS) {
                plays.append("log(String.join(\"\\n\", g%1$d.Game.play(%1$d, %2$d)));\n".formatted(seed, threads));
            }
        }
        List<String> logs = program.runMain(plays.toString());
        // Runs that all broke off at once would agree too.
        assertThat(String.join("\n", logs).lines().count()).isGreaterThan(20L * logs.size());
        return IntStream.range(from, to)
                .mapToObj(seed -> dynamicTest("seed " + seed, () -> {
                    int first = (seed - from) * THREADS.size();
                    for (int i = 1; i < THREADS.size(); i++) {
                        assertWithMessage(
                                        "seed %s on %s threads:\n%s", seed, THREADS.get(i), RandomSchedule.source(seed))
                                .that(logs.get(first + i))
                                .isEqualTo(logs.get(first));
                    }
                }));
    }
}
