package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TimeTest {
    private static Program stepping(String timer) {
        return Program.of("""
                @Schedule(Timed.class) class Game {
                    int runs;
                    double sum;
                    @Phase(Timed.class) void step(double dt, FrameTime time) {
                        runs++;
                        sum += dt;
                        if (time.dt() != dt) log("FrameTime disagrees");
                    }
                }
                %s interface Timed extends PhaseType {}
                """.formatted(timer));
    }

    /** Runs statements on {@code game} and its {@code root}. */
    private static List<String> run(String timer, String statements) {
        return stepping(timer)
                .runMain("Game root = new Game(); Dispatcher game = new GameDispatcher(root);\n" + statements);
    }

    @Test
    void aFixedStepRunsForEachWholeStepAndAlphaIsTheRest() {
        assertThat(run("@FixedStep(hz = 100)", "game.frame(0.055); log(root.runs); log(game.time().alpha());"))
                .containsExactly("5", "0.5")
                .inOrder();
    }

    @Test
    void theGameClockCapsAFrameOfAnHour() {
        assertThat(run("@Phase(Simulation.class) @FixedStep(hz = 64)", "game.frame(3600); log(root.runs);"))
                .containsExactly("16");
    }

    @Test
    void stepsPastTheLimitAreDroppedAndCountedWithNoBurst() {
        assertThat(run("@FixedStep(hz = 20, maxSteps = 3)", """
                game.frame(2);
                log(root.runs + " " + game.droppedSteps(Timed.class));
                game.frame(0.05);
                log(root.runs + " " + game.droppedSteps(Timed.class));
                """))
                .containsExactly("3 37", "4 37")
                .inOrder();
    }

    @ParameterizedTest
    @CsvSource({"'', 10, 3", "'', 1, 1", "@Pausable, 10, 10", "@Pausable, 64, 64"})
    void theDefaultLimitFollowsTheRateAndOnTheGameClockItsScale(String clock, int hz, int steps) {
        assertThat(run(
                        clock + " @FixedStep(hz = " + hz + ")",
                        "game.clock().setScale(4); game.frame(100); log(root.runs);"))
                .containsExactly(String.valueOf(steps));
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 30, 60, 90, 120, 144})
    void anHourOfFramesDoesNotDrift(int rate) {
        assertThat(run("@FixedStep(hz = 50)", """
                for (int i = 0; i < 3600 * %1$d; i++) game.frame(1.0 / %1$d);
                log(root.runs + " " + game.time().elapsed() + " " + game.time().alpha());
                """.formatted(rate))).containsExactly("180000 3600.0 0.0");
    }

    @Test
    void anIntervalCarriesItsRemainderAndItsDtAddsUp() {
        assertThat(run(
                        "@Every(seconds = 0.1)",
                        "for (int i = 0; i < 200; i++) game.frame(0.03); log(root.runs + \" \" + (float) root.sum);"))
                .containsExactly("60 6.0");
    }

    @Test
    void anIntervalDropsItsBacklog() {
        assertThat(run("@Every(seconds = 1)", "game.frame(10); game.frame(0.5); log(root.runs + \" \" + root.sum);"))
                .containsExactly("1 10.0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "frames = 2 | 2 4 6 8 10",
                "frames = 3, immediately = true | 1 4 7 10",
                "seconds = 4, immediately = true | 1 5 9"
            })
    void anIntervalRunsFirstAfterOnePeriodOrAtOnce(String every, String frames) {
        assertThat(Program.of(
                                "@Schedule class Game { @Phase(Draw.class) @Every(%s) void go(FrameTime time) { log(time.frame()); } }"
                                        .formatted(every))
                        .run("for (int i = 0; i < 10; i++) game.frame(1);"))
                .isEqualTo(List.of(frames.split(" ")));
    }

    @Test
    void anIntervalInsideAFixedStepCountsItsPasses() {
        assertThat(Program.of("""
                @Schedule(rates = @Rate(of = Physics.class, hz = 32)) class Game {
                    @Phase(Physics.class) @Every(frames = 4) void go(double dt) { log(dt); }
                }
                """).run("game.frame(0.25);")).containsExactly("0.125", "0.125");
    }

    @Test
    void aPauseStopsTheSimulationButNotDrawingAndNoBurstFollows() {
        assertThat(Program.of("""
                @Schedule class Game {
                    int draws, steps, updates;
                    @Phase(Draw.class) void draw() { draws++; }
                    @Phase(Physics.class) void step() { steps++; }
                    @Phase(Update.class) void think() { updates++; }
                    @RunOn(String.class) void show() { log(draws + " " + steps + " " + updates); }
                }
                """).run("""
                game.clock().pause();
                for (int i = 0; i < 600; i++) game.frame(1.0 / 60);
                game.fire("");
                game.clock().resume();
                game.frame(1.0 / 60);
                game.fire("");
                """))
                .containsExactly("600 0 0", "601 4 1")
                .inOrder();
    }

    @Test
    void theGameClockCapsThenScalesAndReadsItsSettingsAtTheNextFrame() {
        assertThat(Program.of("""
                @Schedule class Game {
                    @Phase(Draw.class) void slow(Dispatcher game) { game.clock().setScale(0.5); game.clock().setMaxDelta(1); }
                    @Phase(Update.class) void show(FrameTime time) { log(time.dt() + " " + time.elapsed()); }
                }
                """).run("game.frame(4); game.frame(4);"))
                .containsExactly("0.25 0.25", "0.5 0.75")
                .inOrder();
    }

    @Test
    void setIntervalChangesAStepWhileRunning() {
        assertThat(run("@FixedStep(hz = 8)", """
                game.frame(0.25);
                game.setInterval(Timed.class, 0.0625);
                game.frame(0.25);
                log(root.runs + " " + root.sum);
                """)).containsExactly("6 0.5");
    }

    @Test
    void aTimeThatIsNoSpanIsRefusedAndChangesNothing() {
        List<String> log = run("@Pausable @FixedStep(hz = 8)", """
                for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY, 1e300}) {
                    fails(() -> game.frame(bad));
                    fails(() -> game.beginFrame(bad));
                    fails(() -> game.clock().setScale(bad));
                    fails(() -> game.clock().setMaxDelta(bad));
                    fails(() -> game.setInterval(Timed.class, bad));
                }
                fails(() -> game.setInterval(Timed.class, 1e-12));
                game.frame(1);
                log(root.runs + " " + game.time().frame() + " " + game.time().elapsed());
                """);
        log.subList(0, 21).forEach(line -> assertThat(line).startsWith("IllegalArgumentException: "));
        assertThat(log.subList(21, log.size())).containsExactly("2 1 1.0");
    }

    @Test
    void withSeveralFixedStepsAlphaMustNameOne() {
        List<String> log = Program.of("""
                @Schedule(Slow.class) class Game {
                    @Phase(Physics.class) void fast() {}
                    @Phase(Slow.class) void slow() {}
                }
                @FixedStep(hz = 2) interface Slow extends PhaseType {}
                """)
                .run("game.frame(0.125); log(game.time().alpha(Slow.class)); fails(() -> game.time().alpha());");
        assertThat(log.get(0)).isEqualTo("0.25");
        assertThat(log.get(1)).contains("alpha(ThePhase.class)");
    }

    @Test
    void theFrameTimeOfAConstructorAgreesWithTheSystemThatIsRunning() {
        assertThat(Program.of("""
                @Schedule(Body.class) class Game {}
                record Body(FrameTime time) {
                    @Phase(Draw.class) void draw() { log(time.dt()); }
                    @Phase(Update.class) void think() { log(time.dt() + " " + time.smoothing(4)); }
                }
                """).frame())
                .containsExactly("1.0", "0.25 " + (float) (1 - Math.exp(-1)))
                .inOrder();
    }
}
