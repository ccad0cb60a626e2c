package dev.tactus.profiler;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.EntryMethod;
import dev.tactus.FixedStep;
import dev.tactus.Schedule;
import dev.tactus.phases.Update;
import dev.tactus.runtime.SteppingHost;
import dev.tactus.runtime.SystemHost;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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

    static class Listed extends EngineSystem {}

    static final class Ice extends EngineSystem {}

    static final class Thunder extends EngineSystem {}

    @EntryMethod("update")
    static class Engine implements SystemHost<EngineSystem> {
        List<EngineSystem> systems = List.of(new Wind(), new Listed(), new Ice(), new Thunder());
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

    private static Stream<String> rowsOf(Profiler profiler) {
        return profiler.timings().stream()
                .map(timing -> timing.system().replaceAll(".*Test\\.", "") + " " + timing.totalNanos());
    }

    private String frame() {
        engine.log.clear();
        game.frame(0.01);
        return String.join(" ", engine.log);
    }

    @Test
    void eachHasARowAndNoneIsChargedToTheListedOne() {
        Profiler profiler = Profiler.attach(game, engine.time);
        frame();

        assertThat(rowsOf(profiler))
                .containsExactly("Thunder 7000", "Listed.update 6000", "Wind 4000", "Ice 3000")
                .inOrder();
    }

    static final class BlendingEngine extends Engine implements SteppingHost<EngineSystem> {
        @Override
        public float blendedStepOf(EngineSystem system) {
            return system instanceof Listed ? 0.25f : 0;
        }

        @Override
        public void runStep(EngineSystem system) {
            time.work(10);
        }

        @Override
        public void blend(EngineSystem system, float alpha) {
            time.work(500);
        }
    }

    @FixedStep(hz = 4)
    static final class Stepped extends Listed {}

    @Schedule(value = Stepped.class, instrument = true)
    record Blending(BlendingEngine engine) {}

    @Test
    void anEnginesBlendHasARow() {
        BlendingEngine blender = new BlendingEngine();
        blender.systems = List.of(new Stepped());
        var blending = new UnlistedSystemsTest_BlendingDispatcher(new Blending(blender));
        Profiler profiler = Profiler.attach(blending, blender.time);
        blending.frame(0.25);

        assertThat(rowsOf(profiler)).containsExactly("Stepped.update (blend) 500000", "Stepped.update 10000");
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
