package dev.tactus.behaviour.lifecycle;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.ErrorPolicy.CONTINUE;
import static dev.tactus.ErrorPolicy.DISABLE;

import dev.tactus.ErrorPolicy;
import dev.tactus.Phase;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Cues;
import dev.tactus.behaviour.Frames;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Startup;
import dev.tactus.phases.Update;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.Dispatcher;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

final class AfterFrameTest {
    record Systems(Log log, Cues cues) {
        @Phase(Startup.class)
        void start() {
            cues.reach("startup");
        }

        @Phase(UserInput.class)
        void input() {
            cues.reach("input");
        }

        @Phase(Update.class)
        void update() {
            log.add("update");
            cues.reach("update");
        }

        @RunOn(String.class)
        void hear(String word) {
            cues.reach("handler");
            log.add(word);
        }

        @Phase(Shutdown.class)
        void stop() {
            cues.reach("shutdown");
            log.add("shutdown");
        }
    }

    @Schedule(Systems.class)
    record Game(Log log, Cues cues) {}

    @Schedule(value = Systems.class, onError = CONTINUE)
    record Continuing(Log log, Cues cues) {}

    @Schedule(value = Systems.class, onError = DISABLE)
    record Disabling(Log log, Cues cues) {}

    private final Log log = new Log();
    private final Cues cues = new Cues();
    private final AfterFrameTest_GameDispatcher game = new AfterFrameTest_GameDispatcher(new Game(log, cues));

    private void askAt(String place, Dispatcher dispatcher, Runnable... actions) {
        cues.at(place, () -> List.of(actions).forEach(dispatcher::afterFrame));
    }

    private static Runnable throwing(String message) {
        return () -> {
            throw new IllegalStateException(message);
        };
    }

    @Test
    void outsideACallAnActionRunsAtOnce() {
        game.afterFrame(log.adds("now"));
        log.expect("now");
    }

    @ParameterizedTest
    @ValueSource(strings = {"startup", "input", "update"})
    void actionsRunOnceAndInOrderWhenTheFrameEnds(String place) {
        askAt(place, game, log.adds(1), log.adds(2));
        Frames.play(game, 2, 0.125);
        log.expect("update", 1, 2, "update");
    }

    @Test
    void aHandlersActionWaitsForTheOutermostCall() {
        askAt("handler", game, log.adds("after"));
        game.fire("alone");
        log.expect("alone", "after");

        askAt("handler", game, log.adds("after"));
        cues.at("input", () -> game.fire("nested"));
        game.frame(0.125);
        log.expect("nested", "update", "after");
    }

    @Test
    void inAFrameInPartsActionsRunAfterEachPart() {
        askAt("startup", game, log.adds("begun"));
        askAt("input", game, log.adds("read"));
        game.beginFrame(0.125);
        log.expect("begun");
        game.run(UserInput.class);
        log.expect("read");
    }

    @Test
    void anActionMayFireRunAFrameAndAskForMore() {
        askAt("input", game, () -> {
            game.fire("fired");
            game.frame(0.125);
            game.afterFrame(log.adds("more"));
        });
        game.frame(0.125);
        log.expect("update", "fired", "update", "more");
    }

    @Test
    void anActionThatClosesTheGameMayThenDisposeOfWhatItUsed() {
        askAt("input", game, () -> {
            game.close();
            log.add("disposed");
        });
        game.frame(0.125);
        log.expect("update", "shutdown", "disposed");
    }

    @Test
    void actionsRunBeforeTheCloseThatASystemAskedFor() {
        cues.at("input", () -> {
            game.close();
            game.afterFrame(log.adds("saved"));
        });
        game.frame(0.125);
        log.expect("update", "saved", "shutdown");
    }

    @Test
    void anActionThatThrowsDropsNoOtherAndTheFirstThrowComesOut() {
        askAt("input", game, throwing("first"), log.adds("between"), throwing("second"), log.adds("last"));
        Throwable thrown = log.addThrownBy(() -> game.frame(0.125));
        game.frame(0.125);
        log.expect("update", "between", "last", "IllegalStateException: first", "update");
        assertThat(Stream.of(thrown.getSuppressed()).map(Throwable::getMessage).toList())
                .containsExactly("second");
    }

    @ParameterizedTest
    @EnumSource(names = {"CONTINUE", "DISABLE"})
    void aPolicyThatCatchesReportsTheActionAndLeavesItsSystemOn(ErrorPolicy policy) {
        Dispatcher catching = policy == CONTINUE
                ? new AfterFrameTest_ContinuingDispatcher(new Continuing(log, cues))
                : new AfterFrameTest_DisablingDispatcher(new Disabling(log, cues));
        catching.setErrorHandler((system, subject, e) -> log.add(e.getMessage()));
        askAt("update", catching, throwing("full"), log.adds("next"));
        Frames.play(catching, 2, 0.125);
        log.expect("update", "full", "next", "update");
    }

    @Test
    void anErrorPassesThePolicy() {
        var catching = new AfterFrameTest_ContinuingDispatcher(new Continuing(log, cues));
        catching.setErrorHandler(log::report);
        askAt("input", catching, () -> {
            throw new AssertionError("fatal");
        });
        log.addThrownBy(() -> catching.frame(0.125));
        log.expect("update", "AssertionError: fatal");
    }

    @Test
    void aCallThatThrowsDropsItsActionsForGoodAndSaysSo() {
        askAt("input", game, log.adds("saved"));
        cues.at("update", throwing("crash"));
        Throwable thrown = log.addThrownBy(() -> game.frame(0.125));
        game.frame(0.125);
        game.close();
        log.expect("update", "IllegalStateException: crash", "update", "shutdown");
        assertThat(thrown.getSuppressed()).hasLength(1);
        assertThat(thrown.getSuppressed()[0]).hasMessageThat().contains("afterFrame");
    }

    @Test
    void aCallThatThrowsWithNoActionsSuppressesNothing() {
        cues.at("update", throwing("crash"));
        assertThat(log.addThrownBy(() -> game.frame(0.125)).getSuppressed()).isEmpty();
    }

    @Test
    void anInnerCallWhoseThrowIsCaughtDropsNothing() {
        cues.at("handler", throwing("refused"));
        cues.at("input", () -> {
            game.afterFrame(log.adds("saved"));
            log.addThrownBy(() -> game.fire("word"));
        });
        game.frame(0.125);
        log.expect("IllegalStateException: refused", "update", "saved");
    }

    @Test
    void aThrowThatThePolicyCatchesDropsNothing() {
        var catching = new AfterFrameTest_ContinuingDispatcher(new Continuing(log, cues));
        catching.setErrorHandler(log::report);
        askAt("input", catching, log.adds("saved"));
        cues.at("update", throwing("stuck"));
        catching.frame(0.125);
        log.expect("update", "Systems.update: stuck", "saved");
    }

    @Test
    void aCallThatFollowsCloseInAnActionIsToldToSwapThem() {
        askAt("input", game, () -> {
            game.close();
            log.addThrownBy(() -> game.frame(0.125));
        });
        game.frame(0.125);
        log.expect(
                "update",
                "shutdown",
                "IllegalStateException: Cannot call frame: the dispatcher is closed. Put close last in its"
                        + " afterFrame action.");
    }

    @Test
    void aCloseFromAnActionRunsTheOtherActionsFirst() {
        askAt(
                "input",
                game,
                () -> {
                    game.close();
                    log.add("disposed");
                },
                log.adds("saved"));
        game.frame(0.125);
        log.expect("update", "saved", "shutdown", "disposed");
    }
}
