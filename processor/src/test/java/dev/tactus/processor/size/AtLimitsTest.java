package dev.tactus.processor.size;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.processor.size.LargePrograms.ROOT;
import static dev.tactus.processor.size.LargePrograms.chain;
import static dev.tactus.processor.size.LargePrograms.constructors;
import static dev.tactus.processor.size.LargePrograms.nested;
import static dev.tactus.processor.size.LargePrograms.repeat;
import static dev.tactus.processor.size.LargePrograms.withTypes;

import dev.tactus.processor.Program;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The largest schedules compile and run. */
final class AtLimitsTest {
    private static List<String> countdown(int from) {
        return IntStream.range(0, from)
                .mapToObj(i -> String.valueOf(from - 1 - i))
                .toList();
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
        Program program = withTypes(
                ROOT,
                100,
                outer -> "class G%02d { %s }"
                        .formatted(
                                outer,
                                repeat(
                                        100,
                                        i -> "@Phase(Update.class) static class C%02d { void run() { log(%d); } }"
                                                .formatted(i, 9_999 - outer * 100 - i))));
        assertThat(program.frame()).isEqualTo(countdown(10_000));
    }

    @Test
    void phasesNestedTwoHundredDeepRun() {
        assertThat(nested(200).frame()).containsExactly("deep");
    }

    @Test
    void constructorsThatTakeWhatIsBuiltAlreadyMayNestDeeper() {
        assertThat(constructors(500, -1).frame()).hasSize(500);
    }
}
