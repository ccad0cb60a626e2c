package dev.tactus.processor.random;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * A random schedule that is saved after any call, and restored into a new dispatcher or the same one, goes on as the
 * game that never stopped and ends with its bytes. So does one whose restores fail in a random part. {@code -Dsaves.schedules=1000} makes a long run, and {@code
 * -Dsaves.seed} sets the first seed.
 */
final class SaveAnywhereTest {
    /** Logs how each run was played, and then what it gave. The first is the one that never stopped. */
    private static final String PLAY =
            "Player.playWithSaves(g%1$d.Game.blueprint(%1$d)).forEach((how, run) -> { log(how); log(run); });";

    @TestFactory
    Stream<DynamicTest> aRestoredGameGoesOnAsOneThatNeverStopped() {
        return RandomSchedule.batches(Integer.getInteger("saves.seed", 0), Integer.getInteger("saves.schedules", 40))
                .flatMap(SaveAnywhereTest::batch);
    }

    private static Stream<DynamicTest> batch(List<Integer> seeds) {
        List<String> logs = RandomSchedule.program(seeds, true)
                .runMain(seeds.stream().map(PLAY::formatted).collect(joining("\n")));
        List<List<String>> bySeed = Lists.partition(logs, logs.size() / seeds.size());
        // Runs that all broke off at once would agree too.
        assertThat(bySeed.stream()
                        .mapToLong(runs -> runs.get(1).lines().count())
                        .sum())
                .isGreaterThan(300L * seeds.size());
        return seeds.stream()
                .map(seed -> dynamicTest("seed " + seed, () -> {
                    List<String> runs = bySeed.get(seeds.indexOf(seed));
                    for (int i = 2; i < runs.size(); i += 2) {
                        assertWithMessage("seed %s, %s:\n%s", seed, runs.get(i), RandomSchedule.source(seed, true))
                                .that(runs.get(i + 1))
                                .isEqualTo(runs.get(1));
                    }
                }));
    }
}
