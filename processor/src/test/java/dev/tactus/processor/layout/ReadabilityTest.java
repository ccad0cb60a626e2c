package dev.tactus.processor.layout;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** People read what runs, so a dispatcher holds little but its calls. */
final class ReadabilityTest {
    @Test
    void oneSystemGivesAShortClassThatNamesNothingElse() {
        String dispatcher = Program.of("@Schedule class Game { @Phase(Update.class) void move(float dt) {} }")
                .dispatcher();

        assertThat(dispatcher.lines().count()).isAtMost(45);
        assertThat(dispatcher)
                .containsMatch("runFrame\\(\\) \\{\\s+if \\(gameTime.isRunning\\(\\)\\) \\{\\s+game.move\\(");
        assertThat(dispatcher).doesNotContainMatch("Physics|Startup|SuppressWarnings|[ (]null[,)]");
    }

    @Test
    void twelveWrappedSystemsEachStandOneMethodAway() {
        String systems = IntStream.range(0, 12)
                .mapToObj(i -> "class S%d { @Phase(Update.class) void update(float dt) {} }\n".formatted(i))
                .collect(joining());
        String dispatcher = Program.of(
                        systems
                                + "@Schedule class Game { @Around(Update.class) static void wrap(Invocation call) { call.proceed(); } }")
                .dispatcher();

        assertThat(dispatcher.lines().count()).isAtMost(160);
        assertThat(dispatcher)
                .containsMatch("void s11Update\\(\\) \\{\\s+s11.update\\(gameTime.floatDt\\(\\)\\);\\s+}");
    }

    @Test
    void aGateThatRunMustAskTooIsWrittenOnce() {
        Program program = Program.of("""
                @RunIf(value = Game.class, method = "isAwake") @Pipeline({Sense.class, Act.class}) @Phase(Update.class)
                interface Ai extends PhaseType {}
                interface Sense extends PhaseType {}
                interface Act extends PhaseType {}
                @Schedule(Ai.class) class Game {
                  static boolean isAwake() { log("asked"); return true; }
                  @Phase(Sense.class) void look() { log("look"); }
                  @Phase(Act.class) void walk() { log("walk"); }
                }
                """);

        assertThat(program.dispatcher().split("Game.isAwake\\(", -1)).hasLength(2);
        assertThat(program.run("game.beginFrame(1); game.run(Act.class);"))
                .containsExactly("asked", "walk")
                .inOrder();
    }
}
