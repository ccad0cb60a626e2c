package dev.tactus.processor.order;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The largest schedules compile and run, and larger ones get an error. */
final class LimitsTest {
    private static String repeat(int count, java.util.function.IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(joining("\n"));
    }

    /** Listed backwards, so that only the constraints put them in order. */
    private static Program chain(int length, String annotation) {
        return Program.of("@Schedule class Game {}\n"
                + repeat(
                        length / 100,
                        c -> "class C%d { %s }".formatted(c, repeat(100, m -> {
                            int i = c * 100 + m;
                            String after = i == length - 1
                                    ? "@Phase(Update.class)"
                                    : "@After(value = C%d.class, method = \"s%d\")".formatted((i + 1) / 100, i + 1);
                            return "%s %s void s%d() { log(%d); }".formatted(after, annotation, i, i);
                        }))));
    }

    private static List<String> countdown(int from) {
        return IntStream.range(0, from)
                .mapToObj(i -> String.valueOf(from - 1 - i))
                .toList();
    }

    private static Program nested(int depth) {
        return Program.of("@Schedule class Game { @Phase(P%d.class) void deep() { log(\"deep\"); } }\n"
                        .formatted(depth - 1)
                + repeat(
                        depth,
                        i -> "@Phase(%s.class) interface P%d extends PhaseType {}"
                                .formatted(i == 0 ? "Update" : "P" + (i - 1), i)));
    }

    @Test
    void twentyThousandWrappedSystemsInOneChainRunInOrder() {
        Program program = chain(20_000, "static")
                .and(
                        "game.Wrap",
                        "class Wrap { @Around(Update.class) static void wrap(Invocation call) { call.proceed(); log(call.system()); } }");
        assertThat(program.frame())
                .isEqualTo(countdown(20_000).stream()
                        .flatMap(i -> Stream.of(i, "game.C%d.s%s".formatted(Integer.parseInt(i) / 100, i)))
                        .toList());
    }

    @Test
    void twelveThousandParallelSystemsRunInOrder() {
        assertThat(chain(12_000, "@Parallel static").frame()).isEqualTo(countdown(12_000));
    }

    @Test
    void tenThousandSystemsEachWithATimerRunInOrder() {
        assertThat(chain(10_000, "@Every(frames = 1)").frame()).isEqualTo(countdown(10_000));
    }

    @Test
    void tenThousandClassesEachWithAnInstanceRun() {
        assertThat(Program.of("@Schedule class Game {}\n"
                                + repeat(
                                        100,
                                        outer -> "class G%02d { %s }"
                                                .formatted(
                                                        outer,
                                                        repeat(
                                                                100,
                                                                i ->
                                                                        "@Phase(Update.class) static class C%02d { void run() { log(%d); } }"
                                                                                .formatted(
                                                                                        i, 9_999 - outer * 100 - i)))))
                        .frame())
                .isEqualTo(countdown(10_000));
    }

    @Test
    void phasesNestedTwoHundredDeepRun() {
        assertThat(nested(200).frame()).containsExactly("deep");
    }

    @Test
    void tooManySystemsAreOneError() {
        assertThat(chain(20_100, "").error()).containsMatch("tactus:too-large.*20,100 systems.*the limit is 20,000");
    }

    @Test
    void tooManyPartsAreOneErrorThatCountsEachOnce() {
        assertThat(chain(6_100, "@Parallel @Every(frames = 1) static").error())
                .containsMatch("tactus:too-large.*12,200 parts.*the limit is 12,000");
    }

    @Test
    void phasesNestedTooDeepAreOneError() {
        assertThat(nested(300).error()).containsMatch("tactus:too-large.*the limit is 250");
        assertThat(nested(5_000).error()).contains("tactus:too-large");
    }

    @Test
    void constructorsNestedTooDeepAreOneError() {
        assertThat(constructors(3_000, 1).error()).containsMatch("tactus:too-large.*the limit is 50");
    }

    @Test
    void constructorsThatTakeWhatIsBuiltAlreadyMayNestDeeper() {
        assertThat(constructors(500, -1).frame()).hasSize(500);
    }

    /** Each class takes the next one, or the one before. */
    private static Program constructors(int count, int step) {
        return Program.of("@Schedule class Game {}\n"
                + repeat(
                        count,
                        i -> "@Phase(Update.class) class C%04d { C%04d(%s) {} void run() { log(1); } }"
                                .formatted(
                                        i,
                                        i,
                                        i + step < 0 || i + step == count ? "" : "C%04d other".formatted(i + step))));
    }

    @Test
    void tooManyEventsAreOneError() {
        assertThat(Program.of("@Schedule class Game {}\n"
                                + repeat(
                                        1_001,
                                        i -> "class E%d { @RunOn(E%d.class) static void on() {} }".formatted(i, i)))
                        .error())
                .containsMatch("tactus:too-large.*the limit is 1,000");
    }
}
