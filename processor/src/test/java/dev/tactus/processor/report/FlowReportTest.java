package dev.tactus.processor.report;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import java.io.IOException;
import java.util.List;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Offsets, budgets and sub-states show where a schedule is written down. */
final class FlowReportTest {
    private static Program game(String annotations) {
        return Program.of("""
                @States(Playing.class) interface Screen {}
                interface Playing extends Screen {}
                @States(Running.class) @InState(Playing.class) interface Pace {}
                interface Running extends Pace {}
                @Schedule record Game(Population<String> all) { %s static void go(@ForEach String one) {} }
                """.formatted(annotations));
    }

    private static String report(Program program, String extension) throws IOException {
        JavaFileObject file = program.compilation().generatedFiles().stream()
                .filter(each -> each.getName().endsWith("GameDispatcher." + extension))
                .findFirst()
                .orElseThrow();
        return file.getCharContent(false).toString().replaceAll("(?<=[:{])\\s+", "");
    }

    @Test
    void theLockFileAndTheJsonNameThem() throws IOException {
        Program program = game("@Every(frames = 3, offset = 1) @Budget(members = 5) @InState(Running.class)");

        assertThat(report(program, "lock")).contains("every 3 frames offset 1, budget 5 members");
        String json = report(program, "json");
        assertThat(json).contains("\"offset\":1");
        assertThat(json).contains("\"budget\":{\"members\":5}");
        assertThat(json).contains("\"within\":\"game.Playing\"");
        assertThat(json).contains("within Playing");
    }

    @Test
    void theyNameChainsWrappersOfWholePhasesAndBudgetsOnQueues() throws IOException {
        Program program = Program.of("""
                @Chain @Schedule record Game() {
                    @Around(value = Update.class, whole = true) static void time(Invocation call) { call.proceed(); }
                    @RunOn(String.class) @Phase(Receive.class) @Budget(members = 25) static void admit() {}
                    @Parallel static void plan() {}
                    @Parallel static void move() {}
                }
                """);

        String lock = report(program, "lock");
        assertThat(lock).contains("admit (budget 25 members, queues String)");
        assertThat(lock).contains("move (parallel) in");
        String json = report(program, "json");
        assertThat(json).contains("\"declaration\":\"@Chain on Game\"");
        assertThat(json).contains("\"aroundWhole\":[\"Game.time\"]");
        assertThat(json).contains("whole phase inside Game.time");
    }

    @Test
    void eachOffsetAndBudgetHasItsOwnFingerprintAndAnOffsetOfZeroIsNone() {
        List<String> fingerprints = List.of(
                        "@Every(frames = 3)",
                        "@Every(frames = 3, offset = 0)",
                        "@Every(frames = 3, offset = 1)",
                        "@Every(frames = 3) @Budget(members = 5)")
                .stream()
                .map(annotations -> game(annotations)
                        .runMain("log(new GameDispatcher(new Game(null)).plan().fingerprint());")
                        .get(0))
                .toList();

        assertThat(fingerprints.get(1)).isEqualTo(fingerprints.get(0));
        assertThat(fingerprints.subList(1, 4)).containsNoDuplicates();
    }
}
