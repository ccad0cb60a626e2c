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
                .containsMatch("runFrame\\(\\) \\{\\s+if \\(gameTime.runsThisFrame\\(\\)\\) \\{\\s+game.move\\(");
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

    @Test
    void veryManyEventsShareTheirMethodsAndStillRefuseAStranger() {
        String events = IntStream.rangeClosed(0, 200)
                .mapToObj(i -> "record E%d() { @RunOn(E%d.class) static void on() { log(%d); } }\n".formatted(i, i, i))
                .collect(joining());
        Program program = Program.of(events
                + "@Schedule class Game { @Phase(Update.class) void send(Events<E7> out) { out.fire(new E7()); } }");

        assertThat(program.run("game.fire(new E200()); game.post(new E0()); game.frame(1); game.fire(new E3(), 1);"
                        + " fails(() -> game.post(\"stranger\"));"))
                .containsExactly(
                        "200",
                        "0",
                        "7",
                        "3",
                        "IllegalArgumentException: java.lang.String is no event of this schedule. Give it a handler,"
                                + " or list it in the events of @Schedule.")
                .inOrder();
    }
}
