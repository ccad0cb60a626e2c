package dev.tactus.behaviour.states;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Physics;
import dev.tactus.phases.Send;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** Beginning again: {@code restartState} and {@code resetTimer}. */
final class RestartTest {
    private final Log log = new Log();

    @States({Level.class, Menu.class})
    interface Screen {}

    interface Level extends Screen {}

    interface Menu extends Screen {}

    @Schedule(Rounds.class)
    record Rounds(Log log) {
        @OnEnter(Level.class)
        void enter() {
            log.add("+level");
        }

        @OnExit(Level.class)
        void exit() {
            log.add("-level");
        }

        @OnEnter(Menu.class)
        void menu() {
            log.add("+menu");
        }

        @RunOn(String.class)
        @Phase(Update.class)
        @InState(Level.class)
        void inLevel(String event) {
            log.add("level hears " + event);
        }

        @RunOn(String.class)
        @Phase(Update.class)
        void anywhere(String event) {
            log.add("heard " + event);
        }

        @InState(Level.class)
        @Every(frames = 10)
        void wave(FrameTime time) {
            log.add("wave in " + time.frame());
        }
    }

    private RestartTest_RoundsDispatcher rounds() {
        var game = new RestartTest_RoundsDispatcher(new Rounds(log));
        game.frame(0.02);
        log.expect("+level");
        return game;
    }

    @Test
    void theCurrentStateIsLeftAndEnteredOnceInTheNextFrame() {
        Dispatcher game = rounds();
        game.restartState(Level.class);
        game.restartState(Level.class);
        game.setState(Level.class);
        log.expect();
        game.frame(0.02);
        game.frame(0.02);
        log.expect("-level", "+level");
    }

    @Test
    void anotherStateTakesItsPlaceAndFromThereItIsAPlainChange() {
        Dispatcher game = rounds();
        game.restartState(Level.class);
        game.setState(Menu.class);
        game.frame(0.02);
        game.setState(Menu.class);
        game.frame(0.02);
        log.expect("-level", "+menu");
        game.restartState(Level.class);
        game.frame(0.02);
        game.frame(0.02);
        log.expect("+level");
    }

    @Test
    void aRestartDropsTheEventsOfItsOwnHandlersAndLeavesTimersAlone() {
        var game = rounds();
        game.fire("old");
        game.restartState(Level.class);
        game.frame(0.02);
        game.fire("new");
        for (int frame = 3; frame <= 10; frame++) {
            game.frame(0.02);
        }
        log.expect("-level", "+level", "heard old", "level hears new", "heard new", "wave in 10");
    }

    static final class Timers {
        @Every(seconds = 1)
        static void seconds(FrameTime time, Log log) {
            log.add("seconds " + time.frame() + ", dt " + time.dt());
        }

        @Every(frames = 4)
        static void frames(FrameTime time, Log log) {
            log.add("frames " + time.frame() + ", dt " + time.dt());
        }

        @Every(seconds = 100, immediately = true)
        static void eager(FrameTime time, Log log) {
            log.add("eager " + time.frame());
        }
    }

    @Schedule(Timers.class)
    record Timed(Log log) {}

    private static void play(Dispatcher game, int frames) {
        for (int i = 0; i < frames; i++) {
            game.frame(0.25);
        }
    }

    @Test
    void resettingAClassDropsWhatEachTimerBuiltUpAndArmsItAgain() {
        Dispatcher game = new RestartTest_TimedDispatcher(new Timed(log));
        play(game, 3);
        game.resetTimer(Timers.class);
        play(game, 4);
        log.expect("eager 1", "eager 4", "seconds 7, dt 1.0", "frames 7, dt 1.0");
    }

    @Test
    void resettingOneSystemKeepsItsRateAndLeavesItsNeighbours() {
        Dispatcher game = new RestartTest_TimedDispatcher(new Timed(log));
        game.setInterval(Timers.class, "seconds", 0.75);
        play(game, 2);
        game.resetTimer(Timers.class, "seconds");
        play(game, 3);
        log.expect("eager 1", "frames 4, dt 1.0", "seconds 5, dt 0.75");
    }

    @Schedule(value = Stepped.class, rates = @Rate(of = Physics.class, hz = 8))
    record Stepped(Log log, AtomicBoolean resets) {
        @Phase(Physics.class)
        void step(FrameTime time, Dispatcher game) {
            log.add(time.elapsed());
            if (resets.get()) {
                game.resetTimer(Physics.class);
            }
        }
    }

    @Test
    void resettingAStepDropsItsRestAndKeepsItsElapsedTime() {
        Dispatcher game = new RestartTest_SteppedDispatcher(new Stepped(log, new AtomicBoolean()));
        game.clock().setMaxDelta(10);
        game.frame(0.1875);
        game.resetTimer(Physics.class);
        assertThat(game.time().alpha()).isEqualTo(0f);
        game.frame(0.0625);
        log.expect(0.125);
        game.frame(0.0625);
        log.expect(0.25);
    }

    static final class Capped {
        @Phase(UserInput.class)
        @FixedStep(hz = 8, maxSteps = 1)
        static void step() {}
    }

    @Schedule(Capped.class)
    record Slow() {}

    @Test
    void aResetKeepsTheCountOfDroppedSteps() {
        Dispatcher game = new RestartTest_SlowDispatcher(new Slow());
        game.frame(0.5625);
        game.resetTimer(Capped.class);
        assertThat(game.droppedSteps(Capped.class)).isEqualTo(3);
    }

    @Test
    void aStepMayResetItsOwnTimer() {
        AtomicBoolean resets = new AtomicBoolean(true);
        Dispatcher game = new RestartTest_SteppedDispatcher(new Stepped(log, resets));
        game.frame(0.1875);
        resets.set(false);
        game.frame(0.0625);
        log.expect(0.125);
        game.frame(0.0625);
        log.expect(0.25);
    }

    @Test
    void aTargetThatHasNoTimerOrIsNoStateIsRefused() {
        Dispatcher game = rounds();
        assertThrows(IllegalArgumentException.class, () -> game.resetTimer(Update.class));
        assertThrows(IllegalArgumentException.class, () -> game.resetTimer(Rounds.class, "enter"));
        assertThrows(IllegalArgumentException.class, () -> game.restartState(String.class));
        game.resetTimer(Send.class);
        game.close();
        assertThrows(IllegalStateException.class, () -> game.resetTimer(Rounds.class, "wave"));
        assertThrows(IllegalStateException.class, () -> game.restartState(Level.class));
    }
}
