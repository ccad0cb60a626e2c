package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.FrameTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A timed phase stands still while toggles or states have switched off all that it holds. */
final class IdlePhaseTest {
    @States({Running.class, Paused.class})
    interface Pace {}

    interface Running extends Pace {}

    interface Paused extends Pace {}

    @Phase(Update.class)
    @FixedStep(hz = 8)
    interface Tick extends PhaseType {}

    @Phase(Tick.class)
    @Toggle
    interface Effects extends PhaseType {}

    @Phase(Update.class)
    @Every(seconds = 0.25)
    interface Beat extends PhaseType {}

    @Schedule(value = Game.class, open = Tick.class)
    record Game(Log log) {
        @Phase(Tick.class)
        @InState(Running.class)
        void move(FrameTime time) {
            log.add("move to " + time.elapsed());
        }

        @Phase(Tick.class)
        @InState(Running.class)
        @RunOn(String.class)
        void hear(String word) {
            log.add(word);
        }

        @Phase(Effects.class)
        @Toggle(on = false)
        void sparkle() {
            log.add("sparkle");
        }
    }

    private final Log log = new Log();
    private final IdlePhaseTest_GameDispatcher game = new IdlePhaseTest_GameDispatcher(new Game(log));

    @BeforeEach
    void pauseInTheMiddleOfAStep() {
        game.frame(0.1875);
        log.expect("move to 0.125");
        game.setState(Paused.class);
    }

    private float alphaAfterAQuarterStep() {
        game.frame(0.03125);
        return game.time().alpha();
    }

    @Test
    void alphaRestsAndThePhaseGoesOnFromThere() {
        for (int i = 0; i < 5; i++) {
            assertThat(alphaAfterAQuarterStep()).isEqualTo(0.5f);
        }
        game.setState(Running.class);
        game.frame(0.0625);
        log.expect("move to 0.25");
    }

    @Test
    void oneSystemThatIsOnKeepsItGoingUnlessItsPhaseIsOff() {
        game.setEnabled(Game.class, "sparkle", true);
        assertThat(alphaAfterAQuarterStep()).isEqualTo(0.75f);
        game.setEnabled(Effects.class, false);
        assertThat(alphaAfterAQuarterStep()).isEqualTo(0.75f);
    }

    @Test
    void aCallbackCountsAsOnWhileItIsThere() {
        Connection connection = game.connect(Tick.class, dt -> log.add("connected"));
        game.frame(0.0625);
        connection.disconnect();
        assertThat(alphaAfterAQuarterStep()).isEqualTo(0f);

        game.bind(Tick.class, "mod", 0, dt -> log.add("bound"));
        game.frame(0.125);
        game.unbind("mod");
        assertThat(alphaAfterAQuarterStep()).isEqualTo(0f);
        log.expect("connected", "bound");
    }

    @Test
    void queuedEventsAreStillDropped() {
        game.frame(0.03125);
        game.fire("missed");
        game.frame(0.03125);
        game.setState(Running.class);
        game.frame(0.0625);
        log.expect("move to 0.25");
    }

    @Schedule(Beating.class)
    record Beating(Log log) {
        @Phase(Beat.class)
        @Toggle
        void beat(double dt) {
            log.add(dt);
        }

        @Phase(Beat.class)
        @Toggle
        @RunOn(String.class)
        void hear(String word) {
            log.add(word);
        }
    }

    @Test
    void anIntervalStandsStillTooAndItsQueuedEventsAreDropped() {
        var beating = new IdlePhaseTest_BeatingDispatcher(new Beating(log));
        beating.frame(0.125);
        beating.fire("missed");
        beating.setEnabled(Beating.class, false);
        Frames.play(beating, 3, 0.125);
        beating.setEnabled(Beating.class, true);
        beating.frame(0.125);
        log.expect(0.25);
    }

    @Schedule(Asking.class)
    record Asking() {
        static boolean never() {
            return false;
        }

        @Phase(Tick.class)
        @RunIf(method = "never")
        static void move() {}
    }

    @Test
    void aConditionInsideDoesNotStopIt() {
        var asking = new IdlePhaseTest_AskingDispatcher(new Asking());
        asking.frame(0.0625);
        assertThat(asking.time().alpha()).isEqualTo(0.5f);
    }
}
