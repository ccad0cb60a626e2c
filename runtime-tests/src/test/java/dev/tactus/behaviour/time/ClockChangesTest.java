package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.OnEnter;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.behaviour.Cues;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Draw;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.phases.First;
import dev.tactus.phases.Receive;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.GameClock;
import dev.tactus.runtime.Task;
import dev.tactus.runtime.Tasks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A change of the game clock holds at once until the frame has fixed its settings, and from the next frame after. */
final class ClockChangesTest {
    @States({Day.class, Night.class})
    interface Light {}

    interface Day extends Light {}

    interface Night extends Light {}

    record Systems(Log log, Cues cues) {
        @RunOn(Integer.class)
        void posted() {
            cues.reach("posted");
        }

        @OnEnter(Night.class)
        void entry() {
            cues.reach("entry");
        }

        @Phase(UserInput.class)
        void input() {
            cues.reach("input");
        }

        @Phase(Receive.class)
        void receive() {
            cues.reach("receive");
        }

        @Phase(Cleanup.class)
        void cleanUp() {
            cues.reach("cleanup");
        }

        @Phase(First.class)
        void first() {
            cues.reach("first");
        }

        @Phase(Update.class)
        void update(double dt, FrameTime time) {
            log.add(dt + " to " + time.elapsed());
        }

        @Phase(Draw.class)
        void draw() {
            cues.reach("draw");
        }

        @RunOn(String.class)
        @Pausable
        void hear(String word) {
            log.add(word);
        }
    }

    @Schedule(
            value = Systems.class,
            frame = DrawLastFrame.class,
            saveable = true,
            unsaved = {Log.class, Cues.class, Systems.class, String.class, Integer.class})
    record Game(Log log, Cues cues) {}

    private final Log log = new Log();
    private final Cues cues = new Cues();
    private final ClockChangesTest_GameDispatcher game = newGame();
    private final GameClock clock = game.clock();

    private ClockChangesTest_GameDispatcher newGame() {
        return new ClockChangesTest_GameDispatcher(new Game(log, cues));
    }

    private void frameDoing(String place, double dt, Runnable change) {
        cues.at(place, change);
        game.post(0);
        game.restartState(Night.class);
        game.frame(dt);
    }

    static List<String> earlyPlaces() {
        return List.of("posted", "entry", "input", "cleanup");
    }

    @ParameterizedTest
    @MethodSource("earlyPlaces")
    void anEarlyPauseStopsThisFramesSimulationAndAnEarlyResumeStartsIt(String place) {
        game.frame(0.125);
        log.expect("0.125 to 0.125");
        frameDoing(place, 0.125, clock::pause);
        game.frame(0.125);
        log.expect();
        frameDoing(place, 0.0625, clock::resume);
        log.expect("0.0625 to 0.1875");
    }

    @ParameterizedTest
    @MethodSource("earlyPlaces")
    void anEarlyScaleOrCapWorksOutThisFramesTimeAgain(String place) {
        frameDoing(place, 1, () -> clock.setScale(2));
        log.expect("0.5 to 0.5");
        frameDoing(place, 1, () -> clock.setMaxDelta(0.75));
        log.expect("1.5 to 2.0");
    }

    @Test
    void onlyTheLastOfSeveralEarlyChangesCounts() {
        frameDoing("input", 0.1, () -> {
            clock.pause();
            clock.setScale(3);
            clock.setMaxDelta(0.01);
            clock.resume();
            clock.setScale(1);
            clock.setMaxDelta(1);
        });
        log.expect("0.1 to 0.1");
    }

    @Test
    void anEarlyChangeThatIsRefusedLeavesThisFramesTime() {
        frameDoing("input", 0.125, () -> assertThrows(IllegalArgumentException.class, () -> clock.setScale(1e300)));
        log.expect("0.125 to 0.125");
    }

    @Test
    void aSimulationThatHasBegunFinishes() {
        frameDoing("first", 0.125, () -> {
            clock.pause();
            log.add(clock.isPaused());
        });
        game.frame(0.125);
        log.expect(true, "0.125 to 0.125");
    }

    @Test
    void aLateScaleOrCapHoldsFromTheNextFrame() {
        frameDoing("first", 1, () -> {
            clock.setScale(2);
            clock.setMaxDelta(0.5);
        });
        game.frame(1);
        log.expect("0.25 to 0.25", "1.0 to 1.25");
    }

    @Test
    void aSimulationThatWasSkippedHasFixedTheSettingsToo() {
        clock.pause();
        frameDoing("draw", 0.125, () -> {
            clock.resume();
            game.fire("too early");
        });
        log.expect();
        game.frame(0.125);
        log.expect("0.125 to 0.125");
    }

    @Test
    void betweenFramesAChangeHoldsAtOnceForHandlers() {
        game.frame(0.125);
        log.take();
        clock.pause();
        game.fire("missed");
        clock.resume();
        game.fire("heard");
        log.expect("heard");
    }

    @Test
    void aChangeBetweenFramesLeavesTheTimeOfTheFrameThatIsOver() {
        game.frame(0.125);
        clock.setScale(2);
        clock.pause();
        game.frame(0.125);
        clock.resume();
        game.frame(0.125);
        log.expect("0.125 to 0.125", "0.25 to 0.375");
    }

    @Test
    void aLatePauseHoldsForHandlersOnceTheFrameIsOver() {
        frameDoing("first", 0.125, () -> {
            clock.pause();
            game.fire("heard");
        });
        game.fire("missed");
        log.expect("heard", "0.125 to 0.125");
    }

    @Test
    void anEarlyPauseHoldsAtOnceForHandlers() {
        frameDoing("input", 0.125, () -> {
            clock.pause();
            game.fire("missed");
        });
        log.expect();
    }

    @Test
    void aFrameThatThrewIsOverToo() {
        assertThrows(
                ArithmeticException.class,
                () -> frameDoing("first", 0.125, () -> {
                    throw new ArithmeticException();
                }));
        clock.pause();
        game.fire("missed");
        log.expect();
    }

    @Test
    void aFrameThatIsPausedEarlyBringsNoDelayedEventNearer() {
        game.postAfter(0.25, "due");
        game.frame(0.125);
        frameDoing("input", 0.125, clock::pause);
        clock.resume();
        game.frame(0.125);
        log.expect("0.125 to 0.125", "0.125 to 0.25");
        game.frame(0.125);
        log.expect("due", "0.125 to 0.375");
    }

    @Test
    void aFrameInPartsFixesItsSettingsInTheFirstPausablePart() {
        game.beginFrame(0.125);
        game.run(UserInput.class);
        clock.setScale(2);
        game.run(First.class);
        clock.pause();
        game.run(Update.class);
        log.expect("0.25 to 0.25");
        game.beginFrame(0.125);
        game.run(Update.class);
        log.expect();
    }

    @Test
    void aSaveBeforeThePausablePartsRestoresAFrameThatCanStillChange() {
        game.beginFrame(1);
        var restored = newGame();
        restored.restore(game.save());
        restored.clock().setMaxDelta(0.5);
        restored.run(Update.class);
        log.expect("0.5 to 0.5");
    }

    @Test
    void aSaveAfterAPausablePartRestoresAFrameThatIsFixedAndTheChangeThatWaits() {
        game.beginFrame(0.125);
        game.run(First.class);
        clock.pause();
        var restored = newGame();
        restored.restore(game.save());
        restored.clock().setScale(2);
        restored.run(Update.class);
        restored.frame(0.125);
        log.expect("0.125 to 0.125");
    }

    @Test
    void aSaveBetweenFramesRestoresAFrameThatIsOver() {
        game.frame(0.125);
        var restored = newGame();
        restored.beginFrame(0.0625);
        restored.restore(game.save());
        restored.clock().setScale(2);
        restored.frame(0.125);
        log.expect("0.125 to 0.125", "0.25 to 0.375");
    }

    @Schedule(Systems.class)
    record EarlyPausable(Log log, Cues cues) {
        @Phase(RenderStep.class)
        @Pausable
        void camera() {
            log.add("camera");
        }
    }

    @Test
    void aPausableSystemAheadOfTheSimulationFixesTheSettings() {
        var early = new ClockChangesTest_EarlyPausableDispatcher(new EarlyPausable(log, cues));
        cues.at("receive", early.clock()::pause);
        Frames.play(early, 2, 0.125);
        log.expect("camera", "0.125 to 0.125");
    }

    @Schedule(Systems.class)
    record WithTasks(Log log, Cues cues) {
        @Phase(Startup.class)
        void start(Tasks tasks) {
            tasks.setBudget(Double.POSITIVE_INFINITY);
            tasks.setMinimumWait(0);
            tasks.script(waited -> {
                cues.reach("task");
                return 0;
            });
            tasks.onGameClock().script(waited -> {
                log.add("script");
                return 0;
            });
        }
    }

    @Test
    void aPauseAheadOfTheTasksStopsThoseOnTheGameClockInThisFrame() {
        var withTasks = new ClockChangesTest_WithTasksDispatcher(new WithTasks(log, cues));
        withTasks.frame(0.125);
        log.take();
        cues.at("receive", withTasks.clock()::pause);
        withTasks.frame(0.125);
        log.expect();
        cues.at("receive", withTasks.clock()::resume);
        withTasks.frame(0.125);
        log.expect("script", "0.125 to 0.25");
    }

    @ParameterizedTest
    @ValueSource(strings = {"task", "cleanup"})
    void tasksFixTheSettings(String place) {
        var withTasks = new ClockChangesTest_WithTasksDispatcher(new WithTasks(log, cues));
        cues.at(place, withTasks.clock()::pause);
        Frames.play(withTasks, 2, 0.125);
        log.expect("script", "0.125 to 0.125");
    }

    @Test
    void aPausableHandlerDoesNotFixTheSettings() {
        frameDoing("input", 0.125, () -> {
            game.fire("heard");
            clock.pause();
        });
        log.expect("heard");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 4})
    void aWaitThatBeginsEarlyStartsFromTheFramesFinalTime(double scale) {
        var withTasks = new ClockChangesTest_WithTasksDispatcher(new WithTasks(log, cues));
        withTasks.frame(0.125);
        Task[] wait = new Task[1];
        cues.at("input", () -> {
            wait[0] = withTasks.tasks().onGameClock().delay(0.25, () -> {});
            withTasks.clock().setScale(scale);
        });
        withTasks.frame(0.125);
        assertThat(wait[0].remaining()).isEqualTo(0.25);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 4})
    void anEventThatIsDelayedEarlyCountsFromTheFramesFinalTime(double scale) {
        frameDoing("input", 0.125, () -> {
            game.postAfter(0.25, "due");
            clock.setScale(scale);
        });
        clock.setScale(1);
        game.frame(0.234375);
        game.frame(0.015625);
        assertThat(log.take()).doesNotContain("due");
        game.frame(0);
        assertThat(log.take()).contains("due");
    }
}
