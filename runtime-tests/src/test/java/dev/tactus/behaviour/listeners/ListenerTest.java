package dev.tactus.behaviour.listeners;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Every;
import dev.tactus.FixedStep;
import dev.tactus.InState;
import dev.tactus.Parallel;
import dev.tactus.Pausable;
import dev.tactus.Phase;
import dev.tactus.PhaseType;
import dev.tactus.RunIf;
import dev.tactus.RunOn;
import dev.tactus.Schedule;
import dev.tactus.States;
import dev.tactus.Synchronize;
import dev.tactus.Toggle;
import dev.tactus.runtime.Events;
import dev.tactus.runtime.Instrumented;
import dev.tactus.runtime.Listener;
import dev.tactus.runtime.Node;
import dev.tactus.runtime.SkipReason;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ListenerTest {
    private final List<String> heard = new ArrayList<>();

    private final class Ear extends Listener {
        private static String name(Node node) {
            return node.name().substring(node.name().lastIndexOf('.') + 1);
        }

        @Override
        public void beforeFrame(long frame) {
            heard.add("frame " + frame);
        }

        @Override
        public void afterFrame(long frame) {
            heard.add("end " + frame);
        }

        @Override
        public void before(Node node) {
            heard.add("+" + name(node));
        }

        @Override
        public void after(Node node) {
            heard.add("-" + name(node));
        }

        @Override
        public void skipped(Node node, SkipReason reason) {
            heard.add(name(node) + " " + reason);
        }
    }

    private Instrumented listenTo(Instrumented game) {
        game.addListener(new Ear());
        return game;
    }

    private void assertHeard(String expected) {
        assertThat(String.join(", ", heard)).isEqualTo(expected);
    }

    interface Tick extends PhaseType {}

    @States({Menu.class, Play.class})
    interface Screen {}

    interface Menu extends Screen {}

    interface Play extends Screen {}

    @Schedule(value = Firing.class, instrument = true, frame = Tick.class)
    record Firing() {
        @Phase(Tick.class)
        void a(Events<String> events) {
            events.fire("");
        }

        @RunOn(String.class)
        void b() {}
    }

    @Test
    void framesPhasesAndSystemsNest() {
        listenTo(new ListenerTest_FiringDispatcher(new Firing())).frame(1);
        assertHeard("frame 1, +Tick, +a, +b, -b, -a, -Tick, end 1");
    }

    @Schedule(value = Skipping.class, instrument = true, frame = Tick.class)
    record Skipping() {
        @Toggle(on = false)
        void a() {}

        @InState(Play.class)
        void b() {}

        @RunIf(method = "no")
        void c() {}

        @Pausable
        void d() {}

        @Every(seconds = 5)
        void e() {}

        @Phase(Tick.class)
        @RunOn(String.class)
        void f() {}

        @Parallel
        @Toggle(on = false)
        static void g() {}

        @Synchronize
        void h() {}

        boolean no() {
            return false;
        }
    }

    @Test
    void eachSkipHasItsReason() {
        try (Instrumented game = listenTo(new ListenerTest_SkippingDispatcher(new Skipping()))) {
            game.clock().pause();
            game.frame(1);
            assertHeard("frame 1, +Tick, a TOGGLE, b STATE, c CONDITION, d PAUSED, e NOT_DUE, f NO_EVENT, g TOGGLE,"
                    + " h NOTHING_TO_COMMIT, -Tick, end 1");
        }
    }

    @Schedule(value = Stepping.class, instrument = true, frame = Tick.class)
    record Stepping() {
        @FixedStep(hz = 10)
        void a() {}
    }

    @Test
    void aFixedStepIsHeardOnceForEachStep() {
        listenTo(new ListenerTest_SteppingDispatcher(new Stepping())).frame(0.2);
        assertHeard("frame 1, +Tick, +a, -a, +a, -a, -Tick, end 1");
    }

    @Schedule(value = Plain.class, instrument = true, frame = Tick.class)
    record Plain(Runnable body) {
        @Phase(Tick.class)
        void a() {
            body.run();
        }
    }

    @Test
    void aThrowStillEndsAllThatBegan() {
        Instrumented game = listenTo(new ListenerTest_PlainDispatcher(new Plain(() -> {
            throw new ArithmeticException();
        })));
        assertThrows(ArithmeticException.class, () -> game.frame(1));
        assertHeard("frame 1, +Tick, +a, -a, -Tick, end 1");
    }

    @Test
    void aFrameRunInPartsEndsWhenTheNextBegins() {
        try (Instrumented game = listenTo(new ListenerTest_PlainDispatcher(new Plain(() -> {})))) {
            game.beginFrame(1);
            game.run(Tick.class);
            game.beginFrame(1);
        }
        assertHeard("frame 1, +Tick, +a, -a, -Tick, end 1, frame 2, end 2");
    }
}
