package dev.tactus.examples.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.InvocationStrategy;
import com.artemis.SystemInvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import dev.tactus.EntryMethod;
import dev.tactus.FixedStep;
import dev.tactus.Schedule;
import dev.tactus.phases.DrawLastFrame;
import dev.tactus.runtime.Dispatcher;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduledStrategyTest {
    private final ScheduledStrategy strategy = new ScheduledStrategy();
    private final Shower shower = new Shower();
    private final Census census = new Census();

    @EntryMethod("process")
    static final class Census extends IteratingSystem {
        int seen;

        Census() {
            super(Aspect.all(Meteor.class));
        }

        @Override
        protected void process(int entity) {
            seen++;
        }
    }

    @Schedule(
            value = {Shower.class, Census.class},
            frame = DrawLastFrame.class)
    record Direct(Shower shower, Census census) {}

    @Schedule(
            value = {ScheduledStrategy.class, Shower.class, Census.class},
            frame = DrawLastFrame.class)
    record Adapted(ScheduledStrategy strategy, Shower shower, Census census) {}

    @Test
    void withoutTheAdapterASystemSeesNoneOfSixNewEntities() {
        World world = worldOf(new InvocationStrategy(), shower, census);
        world.setDelta(Shower.INTERVAL);

        new ScheduledStrategyTest_DirectDispatcher(new Direct(shower, census)).frame(Shower.INTERVAL);

        assertThat(census.seen).isEqualTo(0);
        world.setDelta(0);
        world.process();
        assertThat(census.seen).isEqualTo(6);
    }

    @Test
    void withTheAdapterItSeesAllSix() {
        worldOf(strategy, shower, census);

        new ScheduledStrategyTest_AdaptedDispatcher(new Adapted(strategy, shower, census)).frame(Shower.INTERVAL);

        assertThat(census.seen).isEqualTo(6);
    }

    @Test
    void aSystemThatWasNeverAddedIsNamed() {
        worldOf(strategy, shower);
        Dispatcher dispatcher = new ScheduledStrategyTest_AdaptedDispatcher(new Adapted(strategy, shower, census));

        Exception thrown = assertThrows(IllegalStateException.class, () -> dispatcher.frame(0.1));

        assertThat(thrown).hasMessageThat().contains("Census.process belongs to no world");
    }

    @EntryMethod("process")
    @FixedStep(hz = 50)
    static final class Stepper extends BaseSystem {
        final List<Float> deltas = new ArrayList<>();

        @Override
        protected void processSystem() {
            deltas.add(world.getDelta());
        }
    }

    @Schedule(
            value = {ScheduledStrategy.class, Stepper.class},
            frame = DrawLastFrame.class)
    record Stepped(ScheduledStrategy strategy, Stepper stepper) {}

    @Test
    void theWorldsDeltaIsThatOfTheSystemThatRuns() {
        Stepper stepper = new Stepper();
        worldOf(strategy, stepper);

        new ScheduledStrategyTest_SteppedDispatcher(new Stepped(strategy, stepper)).frame(0.05);

        assertThat(stepper.deltas).containsExactly(0.02f, 0.02f);
    }

    private static World worldOf(SystemInvocationStrategy strategy, BaseSystem... systems) {
        WorldConfiguration configuration = new WorldConfiguration().setInvocationStrategy(strategy);
        for (BaseSystem system : systems) {
            configuration.setSystem(system);
        }
        return new World(configuration);
    }
}
