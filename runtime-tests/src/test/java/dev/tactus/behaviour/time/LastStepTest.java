package dev.tactus.behaviour.time;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.DISABLE;

import dev.tactus.After;
import dev.tactus.FixedStep;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Cues;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Last;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Dispatcher;
import dev.tactus.runtime.FrameTime;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A step that changes state, pauses its clock or switches itself off is the last of its pass. */
final class LastStepTest {
    @States({Playing.class, Over.class})
    interface Round {}

    interface Playing extends Round {}

    interface Over extends Round {}

    @Toggle
    @Phase(Update.class)
    interface World extends PhaseType {}

    @Toggle
    @Phase(World.class)
    @FixedStep(hz = 16)
    interface Tick extends PhaseType {}

    /** A frame of 0.25 s has four steps, which is also its limit. */
    @Schedule(
            value = {Round.class, Game.class},
            saveable = true,
            unsaved = {Log.class, Cues.class, Runnable.class})
    record Game(Log log, Cues cues) {
        @Phase(UserInput.class)
        @Toggle
        void input() {
            cues.reach("input");
        }

        @Phase(Tick.class)
        @Toggle
        void act(FrameTime time) {
            cues.reach("step " + Math.round(time.elapsed() * 16));
        }

        @Phase(Tick.class)
        @Toggle
        void count(FrameTime time) {
            log.add((int) Math.round(time.elapsed() * 16));
        }

        @Phase(Last.class)
        void end() {
            log.add("end");
        }

        @RunOn(Runnable.class)
        static void handle(Runnable change, Deferred later) {
            later.add(change);
        }
    }

    private final Log log = new Log();
    private final Cues cues = new Cues();
    private final LastStepTest_GameDispatcher game = new LastStepTest_GameDispatcher(new Game(log, cues));

    private static Named<Consumer<Dispatcher>> change(String name, Consumer<Dispatcher> change) {
        return Named.of(name, change);
    }

    static List<Named<Consumer<Dispatcher>>> endings() {
        return List.of(
                change("another state", game -> game.setState(Over.class)),
                change("a restart", game -> game.restartState(Playing.class)),
                change("a pause", game -> game.clock().pause()),
                change("its toggle", game -> game.setEnabled(Tick.class, false)),
                change("its parent's toggle", game -> game.setEnabled(World.class, false)));
    }

    static List<Named<Consumer<Dispatcher>>> otherChanges() {
        return List.of(
                change("the current state", game -> game.setState(Playing.class)),
                change("a resume", game -> game.clock().resume()),
                change("a scale", game -> game.clock().setScale(2)),
                change("a toggle elsewhere", game -> game.setEnabled(Game.class, "input", false)),
                change("the toggle of one of its systems", game -> game.setEnabled(Game.class, "act", false)));
    }

    private void switchAllOn() {
        game.clock().resume();
        List.of(World.class, Tick.class, Game.class).forEach(target -> game.setEnabled(target, true));
    }

    @ParameterizedTest
    @MethodSource("endings")
    void theStepAndTheFrameFinishAndTheStepsThatAreLeftWait(Consumer<Dispatcher> change) {
        cues.at("step 2", () -> change.accept(game));
        game.frame(0.25);
        log.expect(1, 2, "end");
        assertThat(game.time().alpha()).isEqualTo(1f);

        switchAllOn();
        game.frame(0.03125);
        log.expect(3, 4, "end");
        assertThat(game.time().alpha()).isEqualTo(0.5f);
        assertThat(game.droppedSteps(Tick.class)).isEqualTo(0);
    }

    @ParameterizedTest
    @MethodSource("endings")
    void aChangeThatTheStepsHandlerDefersCountsToo(Consumer<Dispatcher> change) {
        cues.at("step 2", () -> game.fire(() -> change.accept(game)));
        game.frame(0.25);
        log.expect(1, 2, "end");
    }

    @ParameterizedTest
    @MethodSource("otherChanges")
    void anyOtherChangeLetsThePassGoOn(Consumer<Dispatcher> change) {
        cues.at("step 2", () -> change.accept(game));
        game.frame(0.25);
        log.expect(1, 2, 3, 4, "end");
    }

    @Test
    void aStepThatSwitchesOffAllItsSystemsSpendsNoMoreSteps() {
        cues.at("step 2", () -> game.setEnabled(Game.class, false));
        game.frame(0.25);
        switchAllOn();
        game.frame(0);
        log.expect(1, "end", 3, 4, "end");
    }

    @Test
    void aStateThatWasAskedForAheadOfThePassDoesNotEndIt() {
        cues.at("input", () -> game.setState(Over.class));
        game.frame(0.25);
        log.expect(1, 2, 3, 4, "end");
    }

    @Test
    void theStepsThatWaitCountAgainstTheLimit() {
        cues.at("step 1", () -> game.setState(Over.class));
        game.frame(0.25);
        assertThat(game.droppedSteps(Tick.class)).isEqualTo(0);
        game.frame(0.25);
        log.expect(1, "end", 2, 3, 4, 5, "end");
        assertThat(game.droppedSteps(Tick.class)).isEqualTo(3);
    }

    @Test
    void theStepsThatWaitOutlastAPauseAndASave() {
        cues.at("step 1", game.clock()::pause);
        Frames.play(game, 10, 0.25);
        log.expect(1, "end");
        var restored = new LastStepTest_GameDispatcher(new Game(log, cues));
        restored.restore(game.save());
        restored.clock().resume();
        restored.frame(0);
        log.expect(2, 3, 4, "end");
    }

    @Test
    void aResetDropsTheStepsThatWait() {
        cues.at("step 1", () -> game.setState(Over.class));
        game.frame(0.25);
        game.resetTimer(Tick.class);
        game.frame(0);
        log.expect(1, "end", "end");
    }

    @Phase(Update.class)
    @FixedStep(hz = 8)
    interface Outer extends PhaseType {}

    @Phase(Outer.class)
    @Toggle
    @FixedStep(hz = 32, maxSteps = 100)
    interface Inner extends PhaseType {}

    @Schedule({Round.class, Inner.class})
    record Nest(Log log, Cues cues) {
        @Phase(Inner.class)
        void inner(FrameTime time) {
            int step = (int) Math.round(time.elapsed() * 32);
            log.add(step);
            cues.reach("step " + step);
        }

        @Phase(Outer.class)
        @After(Inner.class)
        void outer() {
            log.add("outer");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInnerStepEndsThePassOfTheStepAroundIt(boolean pauses) {
        var nest = new LastStepTest_NestDispatcher(new Nest(log, cues));
        cues.at("step 2", pauses ? nest.clock()::pause : () -> nest.setState(Over.class));
        nest.frame(0.25);
        log.expect(1, 2, "outer");
        nest.clock().resume();
        nest.frame(0);
        log.expect(3, 4, 5, 6, 7, 8, "outer");
    }

    @Test
    void anInnerStepThatSwitchesItselfOffEndsThePassOfTheStepAroundIt() {
        var nest = new LastStepTest_NestDispatcher(new Nest(log, cues));
        cues.at("step 2", () -> nest.setEnabled(Inner.class, false));
        nest.frame(0.25);
        log.expect(1, 2, "outer");
    }

    @Schedule(
            value = {Round.class, Single.class},
            onError = DISABLE)
    record Single(Log log, Cues cues) {
        @Phase(UserInput.class)
        @FixedStep(hz = 16)
        void step(FrameTime time) {
            int step = (int) Math.round(time.elapsed() * 16);
            log.add(step);
            cues.reach("step " + step);
        }

        @Phase(Draw.class)
        @FixedStep(hz = 8)
        void neighbour() {
            log.add("neighbour");
        }
    }

    @Test
    void aStepOnRealTimeGoesOnAfterItPausesTheGameClock() {
        var single = new LastStepTest_SingleDispatcher(new Single(log, cues));
        cues.at("step 2", single.clock()::pause);
        single.frame(0.25);
        log.expect(1, 2, 3, 4, "neighbour", "neighbour");
    }

    @Test
    void aSystemsOwnStepEndsAndItsNeighboursDoesNot() {
        var single = new LastStepTest_SingleDispatcher(new Single(log, cues));
        cues.at("step 2", () -> single.setState(Over.class));
        single.frame(0.25);
        log.expect(1, 2, "neighbour", "neighbour");
    }

    @Test
    void theStepsBehindOneThatAnErrorSwitchedOffWait() {
        var single = new LastStepTest_SingleDispatcher(new Single(log, cues));
        single.setErrorHandler(log::report);
        cues.at("step 2", () -> {
            throw new IllegalStateException("stuck");
        });
        single.frame(0.25);
        log.expect(1, 2, "Single.step: stuck", "neighbour", "neighbour");
        single.setEnabled(Single.class, "step", true);
        single.frame(0);
        log.expect(3, 4);
        assertThat(single.droppedSteps(Single.class)).isEqualTo(0);
    }
}
