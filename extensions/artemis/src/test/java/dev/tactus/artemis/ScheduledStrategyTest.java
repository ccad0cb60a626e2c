package dev.tactus.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.ArtemisPlugin;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.InvocationStrategy;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import dev.tactus.Phase;
import dev.tactus.Rate;
import dev.tactus.Schedule;
import dev.tactus.phases.Last;
import dev.tactus.phases.Physics;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduledStrategyTest {
    /** Its public overload must not be taken for the method that artemis calls. */
    @Phase(Physics.class)
    static final class Reaping extends IteratingSystem {
        final List<String> log = new ArrayList<>();
        boolean throwing;

        Reaping() {
            super(Aspect.all());
        }

        @Override
        public void process(int id) {
            world.delete(id);
            log.add(id + " becomes " + world.create() + " in " + world.delta);
            if (throwing) {
                throw new IllegalStateException();
            }
        }
    }

    @Schedule(value = Reaping.class, rates = @Rate(of = Physics.class, hz = 8))
    record Game(ScheduledStrategy strategy) {
        @Phase(Last.class)
        static void count(Reaping reaping) {
            reaping.log.add("left " + reaping.getEntityIds());
        }
    }

    private final ScheduledStrategy strategy = new ScheduledStrategy();
    private final Reaping reaping = new Reaping();

    private World world() {
        World world = new World(
                new WorldConfiguration().setInvocationStrategy(strategy).setSystem(reaping));
        world.create();
        return world;
    }

    @Test
    void idsAreFreedOnlyWhenTheFrameEnds() {
        World world = world();
        try (var game = new ScheduledStrategyTest_GameDispatcher(new Game(strategy))) {
            game.frame(0.25);
            assertThat(world.delta).isEqualTo(0.25f);
            game.frame(0.125);
        }
        assertThat(reaping.log)
                .containsExactly(
                        "0 becomes 1 in 0.125",
                        "1 becomes 2 in 0.125",
                        "left IntBag(2)",
                        "2 becomes 0 in 0.125",
                        "left IntBag(0)")
                .inOrder();
    }

    @Test
    void theChangesOfASystemThatThrowsAreApplied() {
        World world = world();
        reaping.throwing = true;
        try (var game = new ScheduledStrategyTest_GameDispatcher(new Game(strategy))) {
            assertThrows(IllegalStateException.class, () -> game.frame(0.25));
        }
        assertThat(reaping.getEntityIds().toString()).isEqualTo("IntBag(1)");
        assertThat(world.delta).isEqualTo(0.25f);
    }

    static final class SlowMotion extends BaseSystem {
        @Override
        protected void processSystem() {
            world.setDelta(world.delta / 2);
        }
    }

    @Schedule(SlowMotion.class)
    record Replay(ScheduledStrategy strategy) {}

    @Test
    void aDeltaThatASystemSetsHoldsForTheRestOfItsFrame() {
        new World(new WorldConfiguration()
                        .setInvocationStrategy(strategy)
                        .setSystem(new SlowMotion())
                        .setSystem(reaping))
                .create();
        try (var game = new ScheduledStrategyTest_ReplayDispatcher(new Replay(strategy))) {
            game.frame(0.25);
            game.frame(0.25);
        }
        assertThat(reaping.log)
                .containsExactly("0 becomes 1 in 0.125", "1 becomes 0 in 0.125")
                .inOrder();
    }

    @Test
    void theWorldsOwnProcessSaysToCallFrame() {
        assertThat(assertThrows(IllegalStateException.class, world()::process))
                .hasMessageThat()
                .contains("frame(dt)");
    }

    @Test
    void aStrategyThatNoWorldUsesFailsTheFirstFrame() {
        try (var game = new ScheduledStrategyTest_GameDispatcher(new Game(strategy))) {
            assertThat(assertThrows(IllegalStateException.class, () -> game.frame(0)))
                    .hasMessageThat()
                    .contains("No world uses");
        }
    }

    @Test
    void theFixForAPlugInThatBringsItsOwnStrategyWorks() {
        ArtemisPlugin profiler = builder -> builder.register(new InvocationStrategy());
        new World(new WorldConfigurationBuilder()
                .with(profiler)
                .register(strategy)
                .build());
        try (var game = new ScheduledStrategyTest_GameDispatcher(new Game(strategy))) {
            assertThat(assertThrows(IllegalStateException.class, () -> game.frame(0)))
                    .hasMessageThat()
                    .contains("setInvocationStrategy on the WorldConfiguration that build() returns: a plug-in");
            new World(new WorldConfigurationBuilder()
                            .with(profiler)
                            .with(reaping)
                            .build()
                            .setInvocationStrategy(strategy))
                    .create();
            game.frame(0.125);
        }
        assertThat(reaping.log).contains("0 becomes 1 in 0.125");
    }

    static final class Idle extends BaseSystem {
        @Override
        protected void processSystem() {}
    }

    @Schedule(value = Idle.class, saveable = true, unsaved = ScheduledStrategy.class)
    record Saved(ScheduledStrategy strategy) {}

    @Test
    void aRestoreEnablesEachSystemAsItWas() {
        Idle idle = new Idle();
        new World(new WorldConfiguration()
                .setInvocationStrategy(strategy)
                .setSystem(idle)
                .setSystem(reaping));
        try (var game = new ScheduledStrategyTest_SavedDispatcher(new Saved(strategy))) {
            reaping.setEnabled(false);
            byte[] saved = game.save();
            reaping.setEnabled(true);
            idle.setEnabled(false);
            game.restore(saved);
        }
        assertThat(idle.isEnabled()).isTrue();
        assertThat(reaping.isEnabled()).isFalse();
    }
}
