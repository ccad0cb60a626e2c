package dev.tactus.examples.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.tactus.Phase;
import dev.tactus.Schedule;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.phases.Update;
import dev.tactus.runtime.Dispatcher;
import org.junit.jupiter.api.Test;

class ScheduledEngineTest {
    private final ScheduledEngine engine = new ScheduledEngine(new Engine());

    @Schedule(value = Fading.class, frame = DrawLastFrame.class)
    record Direct(Fading fading) {}

    @Schedule(
            value = {ScheduledEngine.Adapter.class, Fading.class},
            frame = DrawLastFrame.class)
    record Adapted(ScheduledEngine engine, Fading fading) {}

    @Test
    void withoutTheAdapterASystemRemovesOnlyFiveOfTenEntities() {
        Engine plain = withTenSpentSparks(new Engine());
        Fading fading = new Fading();
        plain.addSystem(fading);

        new ScheduledEngineTest_DirectDispatcher(new Direct(fading)).frame(0.1);

        assertThat(plain.getEntities()).hasSize(5);
    }

    @Test
    void withTheAdapterItRemovesAllTen() {
        withTenSpentSparks(engine);

        new ScheduledEngineTest_AdaptedDispatcher(new Adapted(engine, engine.add(new Fading()))).frame(0.1);

        assertThat(engine.getEntities()).isEmpty();
    }

    static final class Sweeping {
        boolean broken;

        @Phase(Update.class)
        void sweep(Engine engine) {
            if (broken) {
                throw new ArithmeticException("broken");
            }
            for (int i = 0; i < engine.getEntities().size(); i++) {
                engine.removeEntity(engine.getEntities().get(i));
            }
        }
    }

    @Schedule(
            value = {ScheduledEngine.Adapter.class, Sweeping.class},
            frame = DrawLastFrame.class)
    record Mixed(ScheduledEngine engine, Sweeping sweeping) {}

    @Test
    void aPlainTactusSystemMayRemoveWhileItIteratesToo() {
        withTenSpentSparks(engine);

        new ScheduledEngineTest_MixedDispatcher(new Mixed(engine, new Sweeping())).frame(0.1);

        assertThat(engine.getEntities()).isEmpty();
    }

    @Test
    void theEngineStillWorksAfterASystemThrows() {
        withTenSpentSparks(engine);
        Sweeping sweeping = new Sweeping();
        Dispatcher dispatcher = new ScheduledEngineTest_MixedDispatcher(new Mixed(engine, sweeping));

        sweeping.broken = true;
        assertThrows(ArithmeticException.class, () -> dispatcher.frame(0.1));
        sweeping.broken = false;
        dispatcher.frame(0.1);

        assertThat(engine.getEntities()).isEmpty();
    }

    @Test
    void aSystemThatWasNeverAddedIsNamed() {
        Dispatcher dispatcher = new ScheduledEngineTest_AdaptedDispatcher(new Adapted(engine, new Fading()));

        Exception thrown = assertThrows(IllegalStateException.class, () -> dispatcher.frame(0.1));

        assertThat(thrown).hasMessageThat().contains("Fading.update belongs to no engine");
    }

    @Test
    void aLeftOverCallOfUpdateIsRefused() {
        assertThrows(UnsupportedOperationException.class, () -> engine.update(0.1f));
    }

    private static Engine withTenSpentSparks(Engine engine) {
        for (int i = 0; i < 10; i++) {
            engine.addEntity(new Entity().add(new Glow()));
        }
        return engine;
    }
}
