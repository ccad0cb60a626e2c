package dev.tactus.processor.fuzz;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tactus.processor.Program;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Random games run just as a model of the manual does, and each mistake in one gets its own tag. A batch of games is
 * one compilation; {@code -Dfuzz.batches} sets how many there are of each kind.
 */
final class FuzzTest {
    private static final int BATCHES = Integer.getInteger("fuzz.batches", 1);
    private static final int GAMES = 2 * Damage.ALL.size();

    @TestFactory
    Stream<DynamicTest> anUndamagedGameRunsInTheModelsOrder() {
        return IntStream.range(0, BATCHES).boxed().flatMap(FuzzTest::undamaged);
    }

    @TestFactory
    Stream<DynamicTest> aDamagedGameGetsTheTagOfItsDamageAndNoOther() {
        return IntStream.range(0, BATCHES).boxed().flatMap(FuzzTest::damaged);
    }

    private static Stream<DynamicTest> undamaged(int batch) {
        List<RandomGame> games = IntStream.range(0, GAMES)
                .mapToObj(i -> new RandomGame(batch * GAMES + i))
                .toList();
        IntStream.range(0, GAMES / 4).forEach(i -> games.get(i).exclude());
        List<String> log = program(games)
                .runMain(IntStream.range(0, GAMES)
                        .mapToObj("log(\"game %1$d\"); g%1$d.Player.play(); log(\"end %1$d\");"::formatted)
                        .collect(joining("\n")));
        return IntStream.range(0, GAMES)
                .mapToObj(i -> dynamicTest(
                        "seed " + (batch * GAMES + i),
                        () -> assertWithMessage("%s", games.get(i).source())
                                .that(log.subList(log.indexOf("game " + i) + 1, log.indexOf("end " + i)))
                                .containsExactlyElementsIn(Playthrough.of(games.get(i)))
                                .inOrder()));
    }

    private static Stream<DynamicTest> damaged(int batch) {
        Random seeds = new Random(batch);
        List<RandomGame> games = IntStream.range(0, GAMES)
                .mapToObj(i -> Stream.generate(() -> new RandomGame(seeds.nextLong()))
                        .filter(damage(i)::strike)
                        .findFirst()
                        .orElseThrow())
                .toList();
        var diagnostics = program(games).compilation().diagnostics();
        return IntStream.range(0, GAMES)
                .mapToObj(i -> dynamicTest(damage(i).name(), () -> {
                    // One that stands in no file at all fails every game.
                    var own = diagnostics.stream()
                            .filter(each -> each.getSource() == null
                                    || each.getSource().getName().contains("g%d/".formatted(i)))
                            .toList();
                    assertWithMessage("%s\n%s", own, games.get(i).source())
                            .that(own.stream().map(FuzzTest::summary).toList())
                            .containsExactly("ERROR in Player.java: [tactus:%s]"
                                    .formatted(damage(i).tag()));
                }));
    }

    private static Damage damage(int number) {
        return Damage.ALL.get(number % Damage.ALL.size());
    }

    private static String summary(Diagnostic<? extends JavaFileObject> diagnostic) {
        return "%s in %s: %s"
                .formatted(
                        diagnostic.getKind(),
                        diagnostic.getSource() == null
                                ? "no file"
                                : diagnostic.getSource().getName().replaceAll(".*/", ""),
                        diagnostic.getMessage(Locale.ROOT).split(" ", 2)[0]);
    }

    private static Program program(List<RandomGame> games) {
        Program program = Program.of("").withOptions("-Xmaxerrs", "1000");
        for (int i = 0; i < games.size(); i++) {
            program.and("g%d.Player".formatted(i), games.get(i).source());
        }
        return program;
    }
}
