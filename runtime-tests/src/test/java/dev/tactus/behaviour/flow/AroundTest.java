package dev.tactus.behaviour.flow;

import dev.tactus.Around;
import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Animate;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Invocation;
import java.util.List;
import org.junit.jupiter.api.Test;

final class AroundTest {
    private final Log log = new Log();

    @Schedule(Wrapped.class)
    record Wrapped(Log log, List<Integer> numbers) {
        @Around(Update.class)
        void inner(Invocation call) {
            log.add("(");
            call.proceed();
            log.add(")");
        }

        @Around(Simulation.class)
        static void outer(Invocation call, Log log) {
            log.add(call.system());
            call.proceed();
        }

        @Phase(Draw.class)
        void draw() {
            log.add("draw");
        }

        @Phase(Animate.class)
        void animate(float dt) {
            log.add(dt);
        }

        @Phase(Update.class)
        void each(@ForEach Integer number) {
            log.add(number);
        }

        @Phase(Update.class)
        @Parallel
        static void apart(Log log) {
            log.add("parallel");
        }
    }

    @Test
    void eachSerialSystemInsideThePhaseIsWrappedOutermostPhaseFirst() {
        try (var game = new AroundTest_WrappedDispatcher(new Wrapped(log, List.of(1, 2)))) {
            game.frame(1);
        }
        String owner = Wrapped.class.getCanonicalName();
        log.expect("draw", owner + ".animate", 0.25f, owner + ".each", "(", 1, 2, ")", "parallel");
    }

    @RunOn(String.class)
    interface Handling extends PhaseType {}

    @Schedule(Echo.class)
    static final class Echo {
        final Log log = new Log();
        boolean nested;

        @Around(Handling.class)
        void wrap(Invocation call, Events<String> events) {
            if (!nested) {
                nested = true;
                events.fire("inner");
            }
            call.proceed();
        }

        @Phase(Handling.class)
        void on(String event) {
            log.add(event);
        }
    }

    @Test
    void aWrapperThatFiresTheSameEventBeforeItProceedsKeepsItsOwn() {
        var root = new Echo();
        new AroundTest_EchoDispatcher(root).fire("outer");
        root.log.expect("inner", "outer");
    }
}
