package dev.tactus.processor.behaviour;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.processor.Program;
import org.junit.jupiter.api.Test;

final class AroundTest {
    @Test
    void eachSerialSystemInsideThePhaseIsWrappedOutermostPhaseFirst() {
        assertThat(Program.of("""
                @Schedule class Game {
                    final List<Integer> numbers = List.of(1, 2);
                    @Around(Update.class) void inner(Invocation call) { log("("); call.proceed(); log(")"); }
                    @Around(Simulation.class) static void outer(Invocation call) { log(call.system()); call.proceed(); }
                    @Phase(Draw.class) void draw() { log("draw"); }
                    @Phase(Animate.class) void animate(float dt) { log(dt); }
                    @Phase(Update.class) void each(@ForEach Integer number) { log(number); }
                    @Phase(Update.class) @Parallel static void apart() { log("parallel"); }
                }
                """).frame())
                .containsExactly("draw", "game.Game.animate", "0.25", "game.Game.each", "(", "1", "2", ")", "parallel")
                .inOrder();
    }

    @Test
    void aWrapperThatFiresTheSameEventBeforeItProceedsKeepsItsOwn() {
        assertThat(Program.of("""
                @Schedule class Game {
                    boolean nested;
                    @Around(Handling.class) void wrap(Invocation call, Events<String> events) {
                        if (!nested) { nested = true; events.fire("inner"); }
                        call.proceed();
                    }
                    @Phase(Handling.class) void on(String event) { log(event); }
                }
                @RunOn(String.class) interface Handling extends PhaseType {}
                """).run("game.fire(\"outer\");"))
                .containsExactly("inner", "outer")
                .inOrder();
    }
}
