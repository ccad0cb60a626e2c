package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PreUpdate;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fixed steps and intervals, on real time and on the game clock. */
final class TimersTest {
    static final class Counter {
        int runs;
        double sum;

        void count(double dt, FrameTime time) {
            runs++;
            sum += dt;
            if (time.dt() != dt) {
                throw new AssertionError("FrameTime disagrees with dt.");
            }
        }
    }

    private final Log log = new Log();
    private final Counter counter = new Counter();

    @FixedStep(hz = 1)
    interface Stepped extends PhaseType {}

    @Schedule(Stepped.class)
    record OnRealTime(Counter counter) {
        @Phase(Stepped.class)
        void step(double dt, FrameTime time) {
            counter.count(dt, time);
        }
    }

    @Phase(Simulation.class)
    @FixedStep(hz = 1)
    interface GameStep extends PhaseType {}

    @Schedule(GameStep.class)
    record OnGameTime(Counter counter) {
        @Phase(GameStep.class)
        void step(double dt, FrameTime time) {
            counter.count(dt, time);
        }
    }

    private Dispatcher stepping(double step) {
        Dispatcher game = new TimersTest_OnRealTimeDispatcher(new OnRealTime(counter));
        game.setInterval(Stepped.class, step);
        return game;
    }

    private Dispatcher pausable(double step) {
        Dispatcher game = new TimersTest_OnGameTimeDispatcher(new OnGameTime(counter));
        game.setInterval(GameStep.class, step);
        return game;
    }

    @Test
    void aFixedStepRunsForEachWholeStepAndAlphaIsTheRest() {
        Dispatcher game = stepping(0.01);
        game.frame(0.055);
        assertThat(counter.runs).isEqualTo(5);
        assertThat(game.time().alpha()).isEqualTo(0.5f);
    }

    @Test
    void theGameClockCapsAFrameOfAnHour() {
        pausable(1.0 / 64).frame(3600);
        assertThat(counter.runs).isEqualTo(16);
    }

    @FixedStep(hz = 20, maxSteps = 3)
    interface Limited extends PhaseType {}

    @Schedule(Limited.class)
    record Limiting(Counter counter) {
        @Phase(Limited.class)
        void step(double dt, FrameTime time) {
            counter.count(dt, time);
        }
    }

    @Test
    void stepsPastTheLimitAreDroppedAndCountedWithNoBurst() {
        var game = new TimersTest_LimitingDispatcher(new Limiting(counter));
        game.frame(2);
        assertThat(counter.runs).isEqualTo(3);
        assertThat(game.droppedSteps(Limited.class)).isEqualTo(37);
        game.frame(0.05);
        assertThat(counter.runs).isEqualTo(4);
        assertThat(game.droppedSteps(Limited.class)).isEqualTo(37);
    }

    @Schedule(Limits.class)
    record Limits(Log log) {
        @Phase(Draw.class)
        @FixedStep(hz = 10)
        void real10() {
            log.add("real 10");
        }

        @Phase(Draw.class)
        @FixedStep(hz = 1)
        void real1() {
            log.add("real 1");
        }

        @Phase(Draw.class)
        @Pausable
        @FixedStep(hz = 10)
        void game10() {
            log.add("game 10");
        }

        @Phase(Draw.class)
        @Pausable
        @FixedStep(hz = 64)
        void game64() {
            log.add("game 64");
        }
    }

    @ParameterizedTest
    @CsvSource({"real 10, 3", "real 1, 1", "game 10, 10", "game 64, 64"})
    void theDefaultLimitFollowsTheRateAndOnTheGameClockItsScale(String system, int steps) {
        var game = new TimersTest_LimitsDispatcher(new Limits(log));
        game.clock().setScale(4);
        game.frame(100);
        assertThat(Collections.frequency(log.take(), system)).isEqualTo(steps);
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 30, 60, 90, 120, 144})
    void anHourOfFramesDoesNotDrift(int rate) {
        Dispatcher game = stepping(0.02);
        Frames.play(game, 3600 * rate, 1.0 / rate);
        assertThat(counter.runs).isEqualTo(180_000);
        assertThat(game.time().elapsed()).isEqualTo(3600.0);
        assertThat(game.time().alpha()).isEqualTo(0f);
    }

    @Every(seconds = 0.1)
    interface Tenth extends PhaseType {}

    @Schedule(Tenth.class)
    record Interval(Counter counter) {
        @Phase(Tenth.class)
        void beat(double dt, FrameTime time) {
            counter.count(dt, time);
        }
    }

    @Test
    void anIntervalCarriesItsRemainderAndItsDtAddsUp() {
        Frames.play(new TimersTest_IntervalDispatcher(new Interval(counter)), 200, 0.03);
        assertThat(counter.runs).isEqualTo(60);
        assertThat((float) counter.sum).isEqualTo(6f);
    }

    @Test
    void anIntervalDropsItsBacklog() {
        var game = new TimersTest_IntervalDispatcher(new Interval(counter));
        game.frame(1);
        game.frame(0.05);
        assertThat(counter.runs).isEqualTo(1);
        assertThat(counter.sum).isEqualTo(1.0);
    }

    @Schedule(Beats.class)
    record Beats(List<Long> second, List<Long> third, List<Long> fourth) {
        @Phase(Draw.class)
        @Every(frames = 2)
        void afterAPeriod(FrameTime time) {
            second.add(time.frame());
        }

        @Phase(Draw.class)
        @Every(frames = 3, immediately = true)
        void byFrames(FrameTime time) {
            third.add(time.frame());
        }

        @Phase(Draw.class)
        @Every(seconds = 4, immediately = true)
        void bySeconds(FrameTime time) {
            fourth.add(time.frame());
        }
    }

    @Test
    void anIntervalRunsFirstAfterOnePeriodOrAtOnce() {
        var beats = new Beats(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Frames.play(new TimersTest_BeatsDispatcher(beats), 10, 1);
        assertThat(beats.second()).containsExactly(2L, 4L, 6L, 8L, 10L);
        assertThat(beats.third()).containsExactly(1L, 4L, 7L, 10L);
        assertThat(beats.fourth()).containsExactly(1L, 5L, 9L);
    }

    @Schedule(value = Inside.class, rates = @Rate(of = Physics.class, hz = 32))
    record Inside(Log log) {
        @Phase(Physics.class)
        @Every(frames = 4)
        void go(double dt) {
            log.add(dt);
        }
    }

    @Test
    void anIntervalInsideAFixedStepCountsItsPasses() {
        new TimersTest_InsideDispatcher(new Inside(log)).frame(0.25);
        log.expect(0.125, 0.125);
    }

    @Schedule(Standard.class)
    record Standard(Log log) {
        @Phase(Draw.class)
        void draw() {
            log.add("draw");
        }

        @Phase(Physics.class)
        void step() {
            log.add("step");
        }

        @Phase(Update.class)
        void think() {
            log.add("think");
        }
    }

    @Test
    void aPauseStopsTheSimulationButNotDrawingAndNoBurstFollows() {
        var game = new TimersTest_StandardDispatcher(new Standard(log));
        game.clock().pause();
        Frames.play(game, 600, 1.0 / 60);
        assertThat(log.take()).isEqualTo(Collections.nCopies(600, "draw"));
        game.clock().resume();
        game.frame(1.0 / 60);
        log.expect("draw", "step", "step", "step", "step", "think");
    }

    @Schedule(Slowing.class)
    record Slowing(Log log) {
        @Phase(PreUpdate.class)
        static void slow(Dispatcher game) {
            game.clock().setScale(0.5);
            game.clock().setMaxDelta(1);
        }

        @Phase(Update.class)
        void show(FrameTime time) {
            log.add(time.dt() + " " + time.elapsed());
        }
    }

    @Test
    void theGameClockCapsThenScalesAndAChangeInsideTheSimulationWaitsForTheNextFrame() {
        Frames.play(new TimersTest_SlowingDispatcher(new Slowing(log)), 2, 4);
        log.expect("0.25 0.25", "0.5 0.75");
    }

    @Test
    void setIntervalChangesAStepWhileRunning() {
        Dispatcher game = stepping(0.125);
        game.frame(0.25);
        game.setInterval(Stepped.class, 0.0625);
        game.frame(0.25);
        assertThat(counter.runs).isEqualTo(6);
        assertThat(counter.sum).isEqualTo(0.5);
    }

    @Test
    void aTimeThatIsNoSpanIsRefusedAndChangesNothing() {
        Dispatcher game = pausable(0.125);
        for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY, 1e300}) {
            assertThrows(IllegalArgumentException.class, () -> game.frame(bad));
            assertThrows(IllegalArgumentException.class, () -> game.beginFrame(bad));
            assertThrows(IllegalArgumentException.class, () -> game.clock().setScale(bad));
            assertThrows(IllegalArgumentException.class, () -> game.clock().setMaxDelta(bad));
            assertThrows(IllegalArgumentException.class, () -> game.setInterval(GameStep.class, bad));
        }
        assertThrows(IllegalArgumentException.class, () -> game.setInterval(GameStep.class, 1e-12));
        game.frame(1);
        assertThat(counter.runs).isEqualTo(2);
        assertThat(game.time().frame()).isEqualTo(1);
        assertThat(game.time().elapsed()).isEqualTo(1.0);
    }

    @FixedStep(hz = 2)
    interface Slow extends PhaseType {}

    @Schedule(Slow.class)
    record TwoSteps() {
        @Phase(Physics.class)
        void fast() {}

        @Phase(Slow.class)
        void slow() {}
    }

    @Test
    void withSeveralFixedStepsAlphaMustNameOne() {
        var game = new TimersTest_TwoStepsDispatcher(new TwoSteps());
        game.frame(0.125);
        assertThat(game.time().alpha(Slow.class)).isEqualTo(0.25f);
        assertThat(assertThrows(IllegalStateException.class, () -> game.time().alpha()))
                .hasMessageThat()
                .contains("alpha(ThePhase.class)");
    }

    record Body(FrameTime time, Log log) {
        @Phase(Draw.class)
        void draw() {
            log.add(time.dt());
        }

        @Phase(Update.class)
        void think() {
            log.add(time.dt());
            log.add(time.smoothing(4));
        }
    }

    @Schedule(Body.class)
    record Bodies(Log log) {}

    @Test
    void theFrameTimeOfAConstructorAgreesWithTheSystemThatIsRunning() {
        new TimersTest_BodiesDispatcher(new Bodies(log)).frame(1);
        log.expect(1.0, 0.25, (float) (1 - Math.exp(-1)));
    }

    @Phase(Update.class)
    @FixedStep(hz = 2)
    interface SlowStep extends PhaseType {}

    @Phase(Draw.class)
    @Every(seconds = 1)
    interface EachSecond extends PhaseType {}

    @Schedule(Nested.class)
    record Nested(Log log) {
        @Phase(SlowStep.class)
        @FixedStep(hz = 100)
        void inAStep() {
            log.add("step");
        }

        @Phase(EachSecond.class)
        @FixedStep(hz = 100)
        void inAnInterval() {
            log.add("interval");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"step", "interval"})
    void aStepInsideASlowerTimerDropsNoneAtASteadyRate(String timer) {
        var game = new TimersTest_NestedDispatcher(new Nested(log));
        Frames.play(game, 180, 1.0 / 60);
        assertThat(Collections.frequency(log.take(), timer)).isEqualTo(300);
        assertThat(game.droppedSteps(Nested.class)).isEqualTo(0);
    }
}
