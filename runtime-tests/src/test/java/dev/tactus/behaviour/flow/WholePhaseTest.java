package dev.tactus.behaviour.flow;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Around;
import dev.tactus.ErrorPolicy;
import dev.tactus.Overlapped;
import dev.tactus.Parallel;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.Toggle;
import dev.tactus.behaviour.Log;
import dev.tactus.phases.Draw;
import dev.tactus.phases.Last;
import dev.tactus.phases.Physics;
import dev.tactus.phases.ResumeTasks;
import dev.tactus.phases.Send;
import dev.tactus.runtime.Deferred;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.FrameTime;
import dev.tactus.runtime.Invocation;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.Tasks;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class WholePhaseTest {
    private final Log log = new Log();

    private static void bracket(String name, Invocation call, Log log) {
        log.add("<" + name);
        try {
            call.proceed();
        } finally {
            log.add(name + ">");
        }
    }

    @Phase(Draw.class)
    @Toggle
    interface Scene extends PhaseType {}

    @Phase(Scene.class)
    interface Sprites extends PhaseType {}

    @Schedule(value = Drawing.class, open = Sprites.class)
    record Drawing(Log log) {
        @Around(Draw.class)
        void each(Invocation call) {
            bracket("each", call, log);
        }

        @Around(value = Scene.class, whole = true)
        void batch(Invocation call) {
            assertThat(call.system()).isEqualTo(Scene.class.getCanonicalName());
            assertThat(call.instance()).isNull();
            bracket("batch", call, log);
        }

        @Around(value = Scene.class, whole = true)
        void shader(Invocation call) {
            bracket("shader", call, log);
        }

        @Phase(Sprites.class)
        @Parallel
        static void cull(Log log) {
            log.add("cull");
        }

        @Phase(Sprites.class)
        void draw() {
            log.add("draw");
        }
    }

    @Test
    void itTakesInSectionsCallbacksAndTheWrappersOfSingleSystems() {
        try (var game = new WholePhaseTest_DrawingDispatcher(new Drawing(log))) {
            game.connect(Sprites.class, dt -> log.add("mod"));
            game.frame(1);
            log.expect("<batch", "<shader", "cull", "<each", "draw", "each>", "mod", "shader>", "batch>");
        }
    }

    @Test
    void itRunsOnlyWhenItsOwnPhaseDoes() {
        try (var game = new WholePhaseTest_DrawingDispatcher(new Drawing(log))) {
            game.beginFrame(1);
            game.run(Scene.class);
            assertThat(log.take()).containsAtLeast("<batch", "draw", "batch>").inOrder();
            game.run(Sprites.class);
            log.expect("cull", "<each", "draw", "each>");
            game.setEnabled(Scene.class, false);
            game.frame(1);
            log.expect();
        }
    }

    @Schedule(value = Timed.class, instrument = true)
    record Timed(Log log) {
        @Around(value = Physics.class, whole = true)
        void steps(Invocation call, double dt) {
            bracket("" + Math.round(dt * 240), call, log);
        }

        @Phase(Physics.class)
        void step() {
            log.add("step");
        }

        @Around(value = Send.class, whole = true)
        void emptyPhase(Invocation call) {
            bracket("send", call, log);
        }
    }

    @Test
    void aPassHoldsAllTheStepsThatAreDueAndAnEmptyPhaseIsWrappedToo() {
        var game = new WholePhaseTest_TimedDispatcher(new Timed(log));
        game.frame(0);
        log.expect();
        game.frame(2.0 / 240);
        log.expect("<2", "step", "step", "2>");
        game.clock().pause();
        game.frame(0.05);
        log.expect("<send", "send>");
    }

    @Schedule(value = Faulty.class, onError = ErrorPolicy.CONTINUE)
    record Faulty(Log log) {
        @Around(value = ResumeTasks.class, whole = true)
        void tasks(Invocation call, Tasks tasks, Deferred later) {
            tasks.spawn(log.adds("task"));
            later.add(log.adds("change"));
            bracket("tasks", call, log);
        }

        @Around(value = Last.class, whole = true)
        void last(Invocation call, Deferred later) {
            later.add(log.adds("dropped"));
            call.proceed();
            throw new IllegalStateException("wrapper");
        }

        @Phase(Last.class)
        void fail() {
            throw new IllegalStateException("system");
        }

        @Phase(Send.class)
        void send() {
            log.add("send");
        }
    }

    @Test
    void itIsATurnThatFollowsTheErrorPolicyUnderThePhasesName() {
        var game = new WholePhaseTest_FaultyDispatcher(new Faulty(log));
        game.setErrorHandler(log::report);
        game.frame(0.05);
        log.expect(
                "<tasks", "task", "tasks>", "change", "Faulty.fail: system", "dev.tactus.phases.Last: wrapper", "send");
    }

    @RunOn(String.class)
    interface Reply extends PhaseType {}

    @Schedule(Talk.class)
    record Talk(Log log) {
        @Around(value = Reply.class, whole = true)
        void echo(Invocation call, Events<String> texts) {
            if (log.entries().isEmpty()) {
                log.add("fires");
                texts.fire("inner");
            }
            call.proceed();
        }

        @Phase(Reply.class)
        void read(String text) {
            log.add(text);
        }

        @Phase(Reply.class)
        void nod() {
            log.add("nod");
        }
    }

    @Test
    void thePhaseOfAnEventKeepsItsEventAndRunsWithoutOne() {
        var game = new WholePhaseTest_TalkDispatcher(new Talk(log));
        game.fire("outer");
        game.runAll(1);
        log.expect("fires", "inner", "nod", "outer", "nod", "nod");
    }

    @Schedule(Stereo.class)
    record Stereo(Log log) {
        @Around(value = Draw.class, whole = true)
        static void eyes(Invocation call) {
            call.proceed();
            call.proceed();
        }

        @Phase(Draw.class)
        @Overlapped
        static void upload(Log log, Deferred later) {
            log.add("upload");
            later.add(log.adds("joined"));
        }
    }

    @Test
    void aSecondProceedFirstJoinsWhatTheFirstLeftRunning() {
        try (var game = new WholePhaseTest_StereoDispatcher(new Stereo(log))) {
            game.frame(1);
            log.expect("upload", "joined", "upload", "joined");
        }
    }

    @Schedule(value = Catching.class, instrument = true, open = Last.class)
    record Catching() {
        @Around(value = Physics.class, whole = true)
        void guard(Invocation call) {
            assertThrows(IllegalStateException.class, call::proceed);
        }

        @Phase(Physics.class)
        void step(FrameTime time) {
            if (time.frame() == 1) {
                throw new IllegalStateException();
            }
        }

        @Around(value = Last.class, whole = true)
        void flush(Invocation call) {
            call.proceed();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "false, +Physics +step -step -Physics +Heartbeat +UpdatePipeline +Last -Last",
        "true, +guard(wrapper) +Physics +step -step -Physics -guard(wrapper) +Heartbeat +UpdatePipeline +Last"
                + " +flush(wrapper) +mod(callback) -mod(callback) -flush(wrapper) -Last"
    })
    void listenersHearTheEndOfWhatAWrapperCaught(boolean dynamic, String expected) {
        var game = new WholePhaseTest_CatchingDispatcher(new Catching());
        game.bind(Last.class, "mod", 0, dt -> {});
        var heard = new StringJoiner(" ");
        game.addListener(new Listener() {
            @Override
            public boolean hearsDynamicNodes() {
                return dynamic;
            }

            @Override
            public void before(Node node) {
                heard.add("+" + node.name().replaceAll(".*\\.| ", ""));
                assertThat(node.parent() == null || node.parent().isPhase()).isTrue();
            }

            @Override
            public void after(Node node) {
                heard.add("-" + node.name().replaceAll(".*\\.| ", ""));
            }
        });
        game.frame(1.0 / 240);
        assertThat(heard.toString()).contains(expected);
    }
}
