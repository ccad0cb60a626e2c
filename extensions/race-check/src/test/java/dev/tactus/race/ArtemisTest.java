package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.errorOutputOf;
import static dev.tactus.race.Loops.line;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import dev.tactus.Schedule;
import dev.tactus.artemis.ParallelIteratingSystem;
import dev.tactus.artemis.ScheduledStrategy;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;

class ArtemisTest {
    private World world;

    public static final class Drop extends Component {
        int depth;
    }

    public static final class Splash extends Component {}

    static final class Falling extends ParallelIteratingSystem {
        ComponentMapper<Drop> drops;
        ComponentMapper<Splash> splashes;
        int scratch;
        private final ObjIntConsumer<Falling> body;

        Falling(ObjIntConsumer<Falling> body) {
            super(Aspect.all(Drop.class));
            this.body = body;
        }

        @Override
        protected void process(int entity) {
            body.accept(this, entity);
        }

        void later(Runnable change) {
            defer(change);
        }
    }

    @Schedule(Falling.class)
    record Rain(ScheduledStrategy strategy) {}

    private void play(ObjIntConsumer<Falling> body) {
        ScheduledStrategy strategy = new ScheduledStrategy();
        world = new World(new WorldConfigurationBuilder()
                .with(new Falling(body))
                .register(strategy)
                .build());
        for (int i = 0; i < 4; i++) {
            world.edit(world.create()).create(Drop.class);
        }
        try (ArtemisTest_RainDispatcher game = new ArtemisTest_RainDispatcher(new Rain(strategy))) {
            game.frame(0.5);
            game.frame(0.5);
        }
    }

    private String raceIn(ObjIntConsumer<Falling> body) {
        DataRaceError error = assertThrows(DataRaceError.class, () -> play(body));
        assertThat(error.getSuppressed()).isEmpty();
        String report = error.getMessage();
        assertThat(report).contains("Falling.process depends on the order of its entities.");
        return report;
    }

    @Test
    void deferredChangesRaiseNoAlarm() {
        String said = errorOutputOf(() -> play((system, entity) -> {
            world.getEntity(entity).getComponent(Drop.class).depth++;
            if (system.splashes.has(entity)) {
                system.later(() -> world.delete(entity));
            } else {
                system.later(() -> system.splashes.create(entity));
            }
        }));
        assertThat(said).isEmpty();
        assertThat(world.getEntityManager().isActive(3)).isFalse();
    }

    @Test
    void readingCallsRaiseNoAlarm() {
        String said = errorOutputOf(() -> play((system, entity) -> {
            IntBag others = world.getSystem(Falling.class).getSubscription().getEntities();
            for (int i = 0; i < others.size(); i++) {
                int other = others.get(i);
                if (world.getEntityManager().isActive(other) && system.splashes.getSafe(other, null) == null) {
                    world.getMapper(Drop.class).get(entity).depth++;
                }
            }
        }));
        assertThat(said).isEmpty();
        assertThat(world.getMapper(Drop.class).get(0).depth).isEqualTo(8);
    }

    @Test
    void aLoopOverABagGetsTheAdviceOnIterators() {
        assertThat(raceIn((system, entity) -> world.getSystems().forEach(each -> {})))
                .contains("artemis-odb's Bag reuses its iterators");
    }

    @Test
    void aScratchFieldIsReported() {
        String report = raceIn((system, entity) -> system.scratch = system.drops.get(entity).depth);
        assertThat(report).contains("element 0 writes Falling.scratch  " + line(-1));
        assertThat(report).contains("element 1 writes Falling.scratch  " + line(-2));
    }

    @Test
    void deletingAnEntityIsReported() {
        String report = raceIn((system, entity) -> world.delete(entity));
        assertThat(report).contains(line(-1));
        assertThat(report).contains("Hand the change to defer");
    }

    @Test
    void makingAnEntityIsReported() {
        String report = raceIn((system, entity) -> world.create());
        assertThat(report).contains(line(-1));
        assertThat(report).contains("Hand the change to defer");
    }

    @Test
    void addingAComponentIsReported() {
        String report = raceIn((system, entity) -> system.splashes.create(entity));
        assertThat(report).contains(line(-1));
        assertThat(report).contains("Hand the change to defer");
    }
}
