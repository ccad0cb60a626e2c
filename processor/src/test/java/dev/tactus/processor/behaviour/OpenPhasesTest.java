package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;

final class OpenPhasesTest {
    private static final Program OPEN = Program.of("""
            @Schedule(open = {RenderStep.class, Last.class}) class Game {
                @Phase(RenderStep.class) @Priority(RenderPriority.CAMERA) void camera() { log("camera"); }
                @Phase(RenderStep.class) @Priority(RenderPriority.INPUT) void input() { log("input"); }
            }
            """);

    @Test
    void boundCallbacksRunByPriorityAmongTheSystemsAndConnectedOnesLastNewestFirst() {
        assertThat(OPEN.run("""
                game.connect(RenderStep.class, dt -> log("old"));
                game.connect(RenderStep.class, dt -> log("new"));
                for (int priority : new int[] {5000, 200, 199, 100, 0}) {
                    game.bind(RenderStep.class, "at " + priority, priority, dt -> log(priority));
                }
                game.connect(Last.class, dt -> log(dt));
                game.frame(1);
                """))
                .containsExactly("0", "input", "100", "199", "camera", "200", "5000", "new", "old", "0.25")
                .inOrder();
    }

    @Test
    void aCallbackThatDisconnectsItselfLeavesTheNextToRun() {
        assertThat(OPEN.run("""
                game.connect(Last.class, dt -> log("next"));
                Connection[] self = new Connection[1];
                self[0] = game.connect(Last.class, dt -> { log("once"); self[0].disconnect(); });
                game.beginFrame(1);
                game.run(Last.class);
                game.run(Last.class);
                """)).containsExactly("once", "next", "next").inOrder();
    }

    @Test
    void changesFromInsideACallbackNeverSkipOrRepeatAnother() {
        assertThat(OPEN.run("""
                game.bind(Last.class, "a", 1, dt -> log("a"));
                game.bind(Last.class, "b", 2, dt -> {
                    log("b");
                    for (String name : List.of("a", "b", "c")) game.unbind(name);
                    game.bind(Last.class, "early", 0, later -> log("early"));
                });
                game.bind(Last.class, "c", 3, dt -> log("c"));
                game.bind(Last.class, "d", 4, dt -> log("d"));
                game.beginFrame(1);
                game.run(Last.class);
                game.run(Last.class);
                """)).containsExactly("a", "b", "d", "early", "d").inOrder();
    }

    @Test
    void aNameIsBoundOnce() {
        assertThat(OPEN.run("""
                game.bind(Last.class, "a", 1, dt -> {});
                fails(() -> game.bind(RenderStep.class, "a", 1, dt -> {}));
                log(game.unbind("a") + " " + game.unbind("a"));
                """))
                .containsExactly(
                        "IllegalArgumentException: A callback named \"a\" is bound already. Unbind it first, or pick another name.",
                        "true false")
                .inOrder();
    }
}
