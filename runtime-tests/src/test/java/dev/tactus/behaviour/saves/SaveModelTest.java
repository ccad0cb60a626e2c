package dev.tactus.behaviour.saves;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.ErrorPolicy;
import dev.tactus.behaviour.Kingdom;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A game that is saved and restored goes on as one that never stopped. */
final class SaveModelTest {
    private static final int STEPS = 160;
    private static final int RUNS = Integer.getInteger("saves.runs", 12);

    private static void assertGoesOn(Kingdom kingdom, int seed, int from, List<String> seen, byte[] end) {
        for (int step = from; step < STEPS; step++) {
            assertWithMessage("seed %s, saved before step %s", seed, from)
                    .that(kingdom.play(seed, step, step + 1))
                    .containsExactly(seen.get(step));
        }
        assertWithMessage("seed %s", seed).that(kingdom.game.differences(end)).isEmpty();
        assertWithMessage("seed %s", seed).that(kingdom.game.save()).isEqualTo(end);
    }

    @ParameterizedTest
    @CsvSource({"PROPAGATE, 1", "PROPAGATE, 8", "CONTINUE, 1", "CONTINUE, 8", "DISABLE, 1", "DISABLE, 8"})
    void inANewDispatcherInTheSameOneAndInOneThatPlayedAnotherGame(ErrorPolicy policy, int threads) {
        try (Workers workers = Workers.of(threads)) {
            for (int seed = threads * RUNS; seed < (threads + 1) * RUNS; seed++) {
                try (Kingdom unbroken = new Kingdom(policy, Workers.serial());
                        Kingdom same = new Kingdom(policy, workers);
                        Kingdom fresh = new Kingdom(policy, workers);
                        Kingdom other = new Kingdom(policy, workers)) {
                    List<String> seen = unbroken.play(seed, 0, STEPS);
                    byte[] end = unbroken.game.save();
                    int stop = 1 + new Random(31L * seed).nextInt(STEPS - 11);
                    same.play(seed, 0, stop);
                    byte[] saved = same.game.save();
                    assertGoesOn(same, seed, stop, seen, end);
                    other.play(-seed, 0, 60);
                    for (Kingdom kingdom : List.of(same, fresh, other)) {
                        kingdom.game.restore(saved);
                        assertWithMessage("seed %s", seed)
                                .that(kingdom.game.differences(saved))
                                .isEmpty();
                        assertGoesOn(kingdom, seed, stop, seen, end);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void inANewDispatcherAfterEveryCall(ErrorPolicy policy) {
        for (int seed = 0; seed < RUNS / 3; seed++) {
            Kingdom unbroken = new Kingdom(policy, Workers.serial());
            Kingdom relay = new Kingdom(policy, Workers.serial());
            for (int step = 0; step < STEPS; step++) {
                var at = assertWithMessage("seed %s, step %s", seed, step);
                at.that(relay.play(seed, step, step + 1)).isEqualTo(unbroken.play(seed, step, step + 1));
                byte[] saved = relay.game.save();
                at.that(unbroken.game.differences(saved)).isEmpty();
                relay = new Kingdom(policy, Workers.serial());
                if (policy == ErrorPolicy.DISABLE) {
                    // restoreMatching would switch the systems that have failed on again.
                    relay.game.restore(saved);
                } else {
                    at.that(relay.game.restoreMatching(saved)).isEmpty();
                }
            }
        }
    }

    @Test
    void aSaveThatIsAlteredAndGivenANewSumRestoresOrIsRefused() {
        Random random = new Random(1);
        int restored = 0;
        for (int seed = 0; seed < 10; seed++) {
            byte[] sound = RestoreFuzzer.soundSave(seed);
            assertThat(RestoreFuzzer.withSumMended(sound)).isEqualTo(sound);
            for (int trial = 0; trial < 100; trial++) {
                byte[] altered = sound.clone();
                altered[random.nextInt(altered.length)] = (byte) random.nextInt(random.nextBoolean() ? 8 : 256);
                restored += RestoreFuzzer.restores(RestoreFuzzer.withSumMended(altered), trial % 2 == 0) ? 1 : 0;
            }
        }
        assertThat(restored).isGreaterThan(50);
        assertThat(restored).isLessThan(950);
    }
}
