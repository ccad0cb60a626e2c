package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ErrorPolicyTest {
    private static final String HANDLER =
            "game.setErrorHandler((system, subject, e) -> log(system + \" \" + subject + \" \" + e.getMessage()));\n";

    private static Program failing(String policy, String place) {
        return Program.of("""
                @Schedule(onError = ErrorPolicy.%s) class Game {
                    %s @RunOn(Integer.class) void on(Integer n) { if (n == 2) throw new IllegalStateException("bad"); log(n); }
                    @Phase(Last.class) void last() { log("last"); }
                }
                """.formatted(policy, place));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@Phase(Update.class)"})
    void underContinueTheSecondOfThreeEventsIsReportedOnceAndAllElseRuns(String place) {
        assertThat(failing("CONTINUE", place)
                        .run(HANDLER + "game.post(1); game.post(2); game.post(3); game.frame(1); game.frame(1);"))
                .containsExactly("1", "game.Game.on 2 bad", "3", "last", "last")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "@Phase(Update.class)"})
    void byDefaultTheEventThatThrewIsSpentAndTheRestWait(String place) {
        assertThat(failing("PROPAGATE", place)
                        .run("game.post(1); game.post(2); game.post(3); fails(() -> game.frame(1)); game.frame(1);"))
                .containsExactly("1", "IllegalStateException: bad", "3", "last")
                .inOrder();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void bad()",
                "@FixedStep(hz = 16) void bad()",
                "void bad(@ForEach Integer n)",
                "@Parallel static void bad()",
                "@Parallel static void bad(@ForEach Integer n)",
                "@Overlapped static void bad()"
            })
    void underDisableASystemThatAlwaysThrowsIsReportedOnceAndTheRestKeepRunning(String system) {
        assertThat(Program.of("""
                @Schedule(onError = ErrorPolicy.DISABLE) class Game {
                    final List<Integer> numbers = List.of(1, 2, 3);
                    @Phase(Update.class) %s { throw new IllegalStateException("always"); }
                    @Phase(Last.class) static void last() { log("last"); }
                }
                """.formatted(system)).run("""
                game.setErrorHandler((system, subject, e) -> log(system));
                for (int i = 0; i < 3; i++) game.frame(1);
                log(game.isEnabled(Game.class, "bad"));
                """))
                .containsExactly("game.Game.bad", "last", "last", "last", "false");
    }

    @Test
    void underContinueAnElementThatThrowsLosesOnlyItsOwnChanges() {
        assertThat(Program.of("""
                @Schedule(onError = ErrorPolicy.CONTINUE) class Game {
                    final List<Integer> numbers = List.of(1, 2, 3);
                    @Phase(Update.class) static void each(@ForEach Integer n, Deferred later) throws Exception {
                        later.add(() -> log(n));
                        if (n == 2) throw new Exception("checked");
                    }
                }
                """).run(HANDLER + "game.frame(1);"))
                .containsExactly("game.Game.each 2 checked", "1", "3")
                .inOrder();
    }

    @Test
    void underContinueAConditionThatThrowsSaysNo() {
        assertThat(Program.of("""
                @Schedule(onError = ErrorPolicy.CONTINUE) class Game {
                    boolean broken() { throw new IllegalStateException("asked"); }
                    @SkipIf(method = "broken") void go() { log("go"); }
                    @Phase(Last.class) void last() { log("last"); }
                }
                """).run(HANDLER + "game.frame(1);"))
                .containsExactly("game.Game.go null asked", "last")
                .inOrder();
    }

    @Test
    void anErrorPassesEveryPolicy() {
        assertThat(Program.of("""
                @Schedule(onError = ErrorPolicy.CONTINUE) class Game { @Phase(Update.class) void go() { throw new AssertionError("fatal"); } }
                """).run(HANDLER + "fails(() -> game.frame(1));"))
                .containsExactly("AssertionError: fatal");
    }

    @Test
    void aCheckedExceptionArrivesInsideOneThatNamesItsSystem() {
        assertThat(
                        Program.of("""
                @Schedule class Game { @Phase(Update.class) void save() throws java.io.IOException { throw new java.io.IOException("full"); } }
                """)
                                .run(
                                        "SystemException e = (SystemException) fails(() -> game.frame(1)); log(e.system()); log(e.getCause());"))
                .containsAtLeast("game.Game.save", "java.io.IOException: full")
                .inOrder();
    }

    @Test
    void theStepThatThrewIsSpentTheRestWaitAndStartUpNeverRunsTwice() {
        assertThat(Program.of("""
                @Schedule class Game {
                    int steps;
                    @Phase(Startup.class) void start() { throw new IllegalStateException("start"); }
                    @FixedStep(hz = 16) void step() { if (++steps == 2) throw new IllegalStateException("step"); log(steps); }
                }
                """).run("fails(() -> game.frame(0.25)); fails(() -> game.frame(0.25)); game.frame(0);"))
                .containsExactly("IllegalStateException: start", "1", "IllegalStateException: step", "3", "4")
                .inOrder();
    }
}
