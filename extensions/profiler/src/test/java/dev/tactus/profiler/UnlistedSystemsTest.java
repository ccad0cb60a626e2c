package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.EntryMethod;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.SystemHost;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class UnlistedSystemsTest {
    abstract static class EngineSystem {
        Engine engine;

        public void update(float dt) {
            engine.log.add(getClass().getSimpleName());
            engine.time.work(getClass().getSimpleName().length());
        }
    }

    static final class Wind extends EngineSystem {}

    static final class Listed extends EngineSystem {}

    static final class Ice extends EngineSystem {}

    static final class Thunder extends EngineSystem {}

    @EntryMethod("update")
    static final class Engine implements SystemHost<EngineSystem> {
        final List<EngineSystem> systems = List.of(new Wind(), new Listed(), new Ice(), new Thunder());
        final List<String> log = new ArrayList<>();
        final ManualTime time = new ManualTime();

        Engine() {
            systems.forEach(system -> system.engine = this);
        }

        @Override
        public List<EngineSystem> hostedSystems() {
            return systems;
        }

        @Override
        public boolean mayRun(EngineSystem system) {
            return true;
        }

        @Override
        public void runSystem(EngineSystem system, float dt) {
            system.update(dt);
        }

        @Override
        public void runAsSystem(float dt, Runnable call) {
            call.run();
        }
    }

    @Schedule(value = Listed.class, instrument = true)
    record Game(Engine engine) {}

    private final Engine engine = new Engine();
    private final UnlistedSystemsTest_GameDispatcher game = new UnlistedSystemsTest_GameDispatcher(new Game(engine));

    private String frame() {
        engine.log.clear();
        game.frame(0.01);
        return String.join(" ", engine.log);
    }

    @Test
    void eachHasARowAndNoneIsChargedToTheListedOne() {
        Profiler profiler = Profiler.attach(game, engine.time);
        frame();

        assertThat(profiler.timings().stream()
                        .map(timing -> timing.system().replaceAll(".*Test\\.", "") + " " + timing.totalNanos()))
                .containsExactly("Thunder 7000", "Listed.update 6000", "Wind 4000", "Ice 3000")
                .inOrder();
    }

    @Test
    void thoseThatEndAFrameInPartsCountInTheFrameThatTheyDelay() {
        Profiler profiler = Profiler.attach(game, engine.time);
        profiler.setBudget(1e-6);
        for (int i = 0; i < 3; i++) {
            game.beginFrame(0.01);
            game.run(Update.class);
            engine.time.work(5_000);
        }

        assertThat(profiler.slowFrames().stream().map(SlowFrame::nanos))
                .containsExactly(10_000L, 20_000L)
                .inOrder();
    }

    @Test
    void theyStopWithTheRestAndEachRunsOnceInASteppedFrame() {
        Stepper stepper = Stepper.attach(game);
        stepper.stop();
        assertThat(frame()).isEmpty();

        List<String> steps = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            stepper.step();
            steps.add(frame());
            assertThat(frame()).isEmpty();
        }
        assertThat(steps)
                .containsExactly("Wind Listed", "Ice", "Thunder", "Wind Listed")
                .inOrder();

        stepper.stepFrame();
        assertThat(frame()).isEqualTo("Ice Thunder");
    }
}
