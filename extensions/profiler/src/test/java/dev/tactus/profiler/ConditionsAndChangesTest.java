package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.RunIf;
import dev.tactus.Schedule;
import dev.tactus.SkipIf;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

final class ConditionsAndChangesTest {
    @Schedule(instrument = true)
    static final class Game {
        final ManualTime time = new ManualTime();
        final Workers workers = Workers.serial();
        final List<String> seeds = List.of("oak", "elm");
        Runnable looking = () -> time.work(20_000);
        byte[] litter;

        boolean isNight() {
            looking.run();
            litter = new byte[1_000_000];
            return true;
        }

        @Phase(Update.class)
        void wake() {
            time.work(1);
        }

        @Phase(Update.class)
        @RunIf(method = "isNight")
        void hunt() {
            time.work(2);
        }

        @Phase(Update.class)
        @SkipIf(method = "isNight")
        void graze() {}

        @Phase(Update.class)
        void fell(Deferred later) {
            time.work(3);
            later.add(() -> time.work(5_000));
        }

        @Phase(Update.class)
        @Parallel
        static void sow(@ForEach String seed, ManualTime time, Deferred later) {
            time.work(4);
            later.add(() -> time.work(3_000));
        }
    }

    private final Game root = new Game();
    private final ConditionsAndChangesTest_GameDispatcher game = new ConditionsAndChangesTest_GameDispatcher(root);
    private final Profiler profiler = Profiler.attach(game, root.time);

    private Map<String, Long> micros() {
        Map<String, Long> micros = new TreeMap<>();
        profiler.timings().forEach(row -> micros.put(row.system().replaceAll(".*\\.", ""), row.totalNanos() / 1_000));
        return micros;
    }

    @Test
    void eachHasARowAndNoSystemIsChargedForIt() {
        game.frame(0.01);
        profiler.reset();
        game.frame(0.01);

        assertThat(micros())
                .isEqualTo(Map.of(
                        "isNight (condition)", 40_000L,
                        "sow (deferred)", 6_000L,
                        "fell (deferred)", 5_000L,
                        "sow", 8L,
                        "fell", 3L,
                        "hunt", 2L,
                        "wake", 1L));
        assertThat(profiler.timings().stream().map(row -> row.allocatedBytes() / 1_000_000))
                .containsExactly(2L, 0L, 0L, 0L, 0L, 0L, 0L)
                .inOrder();
    }

    @Test
    void aSlowFrameNamesThem() {
        game.frame(0.01);

        assertThat(profiler.budgetReport())
                .containsMatch("isNight \\(condition\\) 40.00 ms, .*sow \\(deferred\\) 6.00 ms, .*fell \\(deferred");
        assertThat(profiler.slowFrames().get(0).outsideNanos()).isEqualTo(0);
    }

    @Test
    void aConditionThatThrowsStillEnds() {
        root.looking = () -> {
            root.time.work(7);
            throw new ArithmeticException();
        };
        assertThrows(ArithmeticException.class, () -> game.frame(0.01));
        root.looking = () -> {};
        root.time.work(900);
        game.frame(0.01);

        assertThat(micros()).containsAtLeast("isNight (condition)", 7L, "wake", 2L);
    }
}
