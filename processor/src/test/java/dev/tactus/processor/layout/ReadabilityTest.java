package dev.tactus.processor.layout;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.tactus.processor.Program;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    private static long codeLines(String program) {
        return Program.of(program)
                .dispatcher()
                .lines()
                .filter(line -> !line.startsWith("import "))
                .count();
    }

    /** The lines of the loop and its field are counted against those of a plain call on the same resource. */
    @ParameterizedTest
    @ValueSource(strings = {"Ball[]", "List<Ball>", "Bag<Ball>", "Population<Ball>"})
    void aSerialLoopAddsAtMostFiveLines(String container) {
        String types = "class Ball {} class Bag<T> { public int size; public T get(int i) { return null; } }\n";
        for (String root : List.of("record Game(%s balls) {", "class Game { %s balls;")) {
            String game = types + "@Schedule " + root.formatted(container)
                    + " @Phase(Update.class) static void move(%s, float dt) {} }";
            long plain = codeLines(game.formatted(container + " balls"));

            assertThat(codeLines(game.formatted("@ForEach Ball ball")) - plain).isAtMost(5);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Phase(Update.class) static void aim%d() {}",
                "@Phase(Update.class) @Toggle @Every(seconds = 1) static void aim%d() {}",
                "@Phase(Update.class) @FixedStep(hz = 30) static void aim%d() {}",
                "@Phase(Update.class) @RunOn(String.class) static void aim%d(String text) {}",
                "@RunOn(String.class) static void aim%d(String text) {}",
                "@Phase(Update.class) @Parallel static void aim%d() {}"
            })
    void instrumentAddsAtMostFourLinesForASystem(String system) {
        String two = system.formatted(1) + system.formatted(2);

        assertThat(addedByInstrument(two + system.formatted(3)) - addedByInstrument(two))
                .isAtMost(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@Pausable", "@FixedStep(hz = 30)"})
    void instrumentAddsAtMostFourLinesForAPhase(String pacing) {
        String base = "@Phase(UserInput.class) static void aim() {} @Phase(UserInput.class) static void fire() {}";
        String phases = pacing + """
                 @Phase(UserInput.class) interface Ai extends PhaseType {}
                @Phase(Ai.class) interface Sense extends PhaseType {}
                @Phase(Sense.class) static void look() {}
                @Phase(Ai.class) static void walk() {}
                """;

        assertThat(addedByInstrument(base + phases) - addedByInstrument(base)).isAtMost(4 * 4);
    }

    private static long addedByInstrument(String members) {
        String game = "@Schedule(instrument = %s) class Game { %s }";
        return codeLines(game.formatted(true, members)) - codeLines(game.formatted(false, members));
    }

    @Test
    void aParallelLoopReadsDtOnce() {
        String dispatcher = Program.of("@Schedule record Game(String[] names) {"
                        + " @Phase(Update.class) @Parallel static void age(@ForEach String name, float dt) {} }")
                .dispatcher();

        assertThat(dispatcher)
                .containsMatch("(?s)float dt = gameTime.floatDt\\(\\);\\s+for \\(.*Game.age\\(string, dt\\)");
    }

    @Test
    void aHostedCallNamesTheMethodThatHoldsNothingButItsDirectCall() {
        String dispatcher = Program.of("""
                interface Behaviour { void tick(float dt); }
                class Patrol implements Behaviour { public void tick(float dt) {} }
                @EntryMethod("tick") abstract class Stage implements SystemHost<Behaviour> {}
                @Schedule(Patrol.class) record Game(Stage stage) {}
                """).dispatcher();

        assertThat(dispatcher).contains("// the engine calls patrolTick()");
        assertThat(dispatcher).containsMatch("void patrolTick\\(\\) \\{\\s+patrolTick.system\\(\\).tick\\(.*\\);\\s+}");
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
