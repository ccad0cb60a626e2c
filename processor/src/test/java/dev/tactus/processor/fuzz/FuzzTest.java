package dev.tactus.processor.fuzz;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.testing.compile.Compilation;
import dev.tactus.processor.Program;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Random games either run every system or are refused in the user's own file. {@code -Dfuzz.games} sets how many. */
final class FuzzTest {
    private static final int GAMES = Integer.getInteger("fuzz.games", 100);

    @TestFactory
    Stream<DynamicTest> everySystemRunsOrIsReported() {
        return IntStream.range(0, GAMES)
                .mapToObj(seed -> dynamicTest("seed " + seed, () -> check(new RandomGame(seed))));
    }

    @Test
    void theGeneratorMakesBothKinds() {
        assertThat(IntStream.range(0, 12)
                        .mapToObj(seed -> Program.of(new RandomGame(seed).source())
                                .compilation()
                                .status())
                        .collect(toSet()))
                .containsExactlyElementsIn(Compilation.Status.values());
    }

    private static void check(RandomGame game) {
        Program program = Program.of(game.source());
        Compilation compilation = program.compilation();
        var about = assertWithMessage("%s\n%s", compilation.diagnostics(), game.source());
        for (var diagnostic : compilation.diagnostics()) {
            about.that(diagnostic.getMessage(Locale.ROOT)).doesNotContain("tactus:internal");
            about.that(String.valueOf(
                            diagnostic.getSource() == null
                                    ? null
                                    : diagnostic.getSource().getName()))
                    .endsWith("game/Game.java");
        }
        if (compilation.diagnostics().isEmpty()) {
            about.that(Set.copyOf(program.runMain(RandomGame.PLAY))).containsExactlyElementsIn(game.systems());
        }
    }
}
