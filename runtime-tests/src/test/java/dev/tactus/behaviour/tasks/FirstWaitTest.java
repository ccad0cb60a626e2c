package dev.tactus.behaviour.tasks;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.behaviour.Cues;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.ResumeTasks;
import dev.tactus.phases.Startup;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The time that a game took to load does not cut short a wait that begins in its first frame. */
final class FirstWaitTest {
    @States(Splash.class)
    interface Screen {}

    interface Splash extends Screen {}

    @States(Logo.class)
    @InState(Splash.class)
    interface Picture {}

    interface Logo extends Picture {}

    @Schedule(value = Game.class, events = String.class)
    record Game(Cues cues) {
        @Phase(Startup.class)
        void start(Tasks tasks) {
            cues.reach("startup");
        }

        @OnEnter(Splash.class)
        void show() {
            cues.reach("state");
        }

        @OnEnter(Logo.class)
        void fadeIn() {
            cues.reach("sub-state");
        }
    }

    private final Log log = new Log();
    private final Cues cues = new Cues();
    private final FirstWaitTest_GameDispatcher game = new FirstWaitTest_GameDispatcher(new Game(cues));

    @ParameterizedTest
    @ValueSource(strings = {"startup", "state", "sub-state"})
    void theWaitStartsAfterThatFramesDt(String place) {
        cues.at(place, () -> {
            game.tasks().setBudget(Double.POSITIVE_INFINITY);
            game.tasks().delay(0.5, log.adds("real"));
            game.tasks().onGameClock().delay(0.5, log.adds("game"));
            game.tasks().spawn(log.adds("spawned"));
        });
        game.frame(3);
        log.expect("spawned");
        game.frame(0.25);
        log.expect();
        game.frame(0.25);
        assertThat(log.take()).containsExactly("real", "game");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 4})
    void aWaitOnTheGameClockIsWholeThoughThatFramesTimeIsWorkedOutAgain(double scale) {
        Task[] wait = new Task[1];
        cues.at("state", () -> wait[0] = game.tasks().onGameClock().delay(0.5, log.adds("over")));
        game.beginFrame(3);
        game.clock().setScale(scale);
        game.run(ResumeTasks.class);
        log.expect();
        assertThat(wait[0].remaining()).isEqualTo(0.5);
    }

    @Test
    void aWaitOfAStartUpThatAnEventRanStartsAfterTheFirstFramesDt() {
        cues.at("startup", () -> game.tasks().delay(0.5, log.adds("over")));
        game.fire("starts the game");
        game.frame(3);
        game.frame(0.25);
        log.expect();
        game.frame(0.25);
        log.expect("over");
    }
}
