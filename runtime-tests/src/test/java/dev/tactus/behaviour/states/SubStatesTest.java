package dev.tactus.behaviour.states;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.Every;
import dev.tactus.InState;
import dev.tactus.OnEnter;
import dev.tactus.OnExit;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.behaviour.Heap;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.StateChange;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

final class SubStatesTest {
    private final Log log = new Log();

    @States({Playing.class, Menu.class})
    interface Screen {}

    interface Playing extends Screen {}

    interface Menu extends Screen {}

    @States({Running.class, Paused.class})
    @InState(Playing.class)
    interface Pace {}

    interface Running extends Pace {}

    interface Paused extends Pace {}

    @Schedule({Pace.class, Screen.class})
    record Game(Log log) {
        @OnEnter(Running.class)
        void enterRunning() {
            log.add("+running");
        }

        @OnExit(Running.class)
        void exitRunning() {
            log.add("-running");
        }

        @OnEnter(Paused.class)
        void enterPaused() {
            log.add("+paused");
        }

        @OnEnter(Playing.class)
        void enterPlaying() {
            log.add("+playing");
        }

        @OnExit(Playing.class)
        void exitPlaying() {
            log.add("-playing");
        }

        @RunOn(String.class)
        @Phase(Update.class)
        @InState(Running.class)
        void steer(String key) {
            log.add(key);
        }
    }

    private final SubStatesTest_GameDispatcher game = new SubStatesTest_GameDispatcher(new Game(log));

    @Test
    void outerStatesEnterFirstAndExitLastHoweverTheyAreListed() {
        game.frame(0.02);
        game.setState(Menu.class);
        game.frame(0.02);
        log.expect("+playing", "+running", "-running", "-playing");
        assertThat(game.inState(Running.class) || game.inState(Paused.class)).isFalse();
        game.setState(Paused.class);
        game.frame(0.02);
        log.expect("+playing", "+paused");
    }

    @Test
    void restartingTheParentDropsTheEventsOfItsSubStates() {
        game.frame(0.02);
        game.fire("old key");
        game.restartState(Playing.class);
        game.frame(0.02);
        game.fire("new key");
        game.frame(0.02);
        log.expect("+playing", "+running", "-running", "-playing", "+playing", "+running", "new key");
    }

    /** Counts what runs, and allocates nothing itself. */
    @Schedule({Pace.class, Screen.class})
    static final class Everything {
        private final int[] counts = new int[4];
        private Task countdown;

        @OnEnter(Playing.class)
        void begin(Tasks tasks) {
            tasks.whileIn(Playing.class).onGameClock().script(waited -> 0 * ++counts[0]);
            tasks.whileIn(Playing.class).async(job -> {}, () -> "never ready", result -> {});
            countdown = tasks.delay(1e6, () -> {});
        }

        @OnEnter(Running.class)
        void run(StateChange change, Dispatcher game) {
            counts[1] += change.to() == Running.class ? 1 : 0;
            game.resetTimer(Everything.class, "think");
        }

        @InState(Playing.class)
        @Every(frames = 2, offset = 1)
        void think(Events<String> events) {
            counts[2] += countdown.remaining() > 0 ? 1 : 0;
            events.postAfter(0.2, "later");
        }

        @RunOn(String.class)
        void hear() {
            counts[3]++;
        }

        @Every(frames = 5)
        void change(Dispatcher game, FrameTime time) {
            if (time.frame() % 15 == 0) {
                game.restartState(Running.class);
            } else {
                game.setState(game.inState(Paused.class) ? Running.class : Paused.class);
            }
        }
    }

    @Test
    void aSteadyFrameWithAllOfTheFlowAllocatesNothing() {
        Everything root = new Everything();
        Dispatcher busy = new SubStatesTest_EverythingDispatcher(root);
        assertThat(Heap.steadyAllocation(() -> busy.frame(0.05))).isEqualTo(0);
        assertThat(Arrays.stream(root.counts).min().orElseThrow()).isGreaterThan(500);
    }
}
