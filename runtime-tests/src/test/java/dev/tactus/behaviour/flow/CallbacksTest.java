package dev.tactus.behaviour.flow;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.Phase;
import dev.tactus.Priority;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Last;
import dev.tactus.phases.RenderPriority;
import dev.tactus.phases.RenderStep;
import dev.tactus.runtime.Connection;
import dev.tactus.runtime.Dispatcher;
import java.util.List;
import org.junit.jupiter.api.Test;

final class CallbacksTest {
    @Schedule(
            value = Game.class,
            open = {RenderStep.class, Last.class})
    record Game(Log log) {
        @Phase(RenderStep.class)
        @Priority(RenderPriority.CAMERA)
        void camera() {
            log.add("camera");
        }

        @Phase(RenderStep.class)
        @Priority(RenderPriority.INPUT)
        void input() {
            log.add("input");
        }
    }

    private final Log log = new Log();
    private final Dispatcher game = new CallbacksTest_GameDispatcher(new Game(log));

    private void runLastTwice() {
        game.beginFrame(1);
        game.run(Last.class);
        game.run(Last.class);
    }

    @Test
    void boundCallbacksRunByPriorityAmongTheSystemsAndConnectedOnesLastNewestFirst() {
        game.connect(RenderStep.class, dt -> log.add("old"));
        game.connect(RenderStep.class, dt -> log.add("new"));
        for (int priority : new int[] {5000, 200, 199, 100, 0}) {
            game.bind(RenderStep.class, "at " + priority, priority, dt -> log.add(priority));
        }
        game.connect(Last.class, dt -> log.add("dt " + dt));
        game.frame(1);
        log.expect(0, "input", 100, 199, "camera", 200, 5000, "new", "old", "dt 0.25");
    }

    @Test
    void aCallbackThatDisconnectsItselfLeavesTheNextToRun() {
        game.connect(Last.class, dt -> log.add("next"));
        Connection[] self = new Connection[1];
        self[0] = game.connect(Last.class, dt -> {
            log.add("once");
            self[0].disconnect();
        });
        runLastTwice();
        log.expect("once", "next", "next");
    }

    @Test
    void changesFromInsideACallbackNeverSkipOrRepeatAnother() {
        game.bind(Last.class, "a", 1, dt -> log.add("a"));
        game.bind(Last.class, "b", 2, dt -> {
            log.add("b");
            List.of("a", "b", "c").forEach(game::unbind);
            game.bind(Last.class, "early", 0, later -> log.add("early"));
        });
        game.bind(Last.class, "c", 3, dt -> log.add("c"));
        game.bind(Last.class, "d", 4, dt -> log.add("d"));
        runLastTwice();
        log.expect("a", "b", "d", "early", "d");
    }

    @Test
    void aNameIsBoundOnce() {
        game.bind(Last.class, "a", 1, dt -> {});
        log.addThrownBy(() -> game.bind(RenderStep.class, "a", 1, dt -> {}));
        log.expect(
                "IllegalArgumentException: A callback named \"a\" is bound already. Unbind it first, or pick another name.");
        assertThat(game.unbind("a")).isTrue();
        assertThat(game.unbind("a")).isFalse();
    }
}
