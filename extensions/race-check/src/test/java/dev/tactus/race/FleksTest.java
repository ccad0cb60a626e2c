package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.errorOutputOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.github.quillraven.fleks.Automatic;
import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.EachFrame;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.WorldCfgKt;
import dev.tactus.Schedule;
import dev.tactus.fleks.ParallelIteratingSystem;
import dev.tactus.fleks.ScheduledWorld;
import java.util.List;
import java.util.function.Consumer;
import kotlin.Unit;
import org.junit.jupiter.api.Test;

/** In Java, so that this module needs no Kotlin compiler. It makes the calls that Kotlin's inlined code would. */
class FleksTest {
    private static final ComponentType<Heat> HEAT = new ComponentType<>() {};

    private final World world = WorldCfgKt.configureWorld(16, setup -> Unit.INSTANCE);
    private final Family hot = familyOf(HEAT);
    private final ComponentsHolder<?> heats = world.getComponentService().wildcardHolder(HEAT);

    static final class Heat implements Component<Heat> {
        int degrees;

        @Override
        public ComponentType<Heat> type() {
            return HEAT;
        }
    }

    static final class Warming extends ParallelIteratingSystem {
        private final Consumer<Entity> body;

        Warming(World world, Family family, Consumer<Entity> body) {
            super(family, (a, b) -> a.getId() - b.getId(), Automatic.INSTANCE, EachFrame.INSTANCE, true, world);
            this.body = body;
        }

        @Override
        public void onTickEntity(Entity entity) {
            body.accept(entity);
        }
    }

    @Schedule(Warming.class)
    record Oven(ScheduledWorld world) {}

    private Family familyOf(ComponentType<?> type) {
        return world.family(definition -> {
            definition.all(type);
            return Unit.INSTANCE;
        });
    }

    private Entity spawn() {
        return world.entity((context, entity) -> {
            context.plusAssign(entity, List.of(new Heat()));
            return Unit.INSTANCE;
        });
    }

    private Heat heatOf(Entity entity) {
        return (Heat) heats.get(entity);
    }

    private void play(Consumer<Entity> body) {
        spawn();
        spawn();
        world.add(new Warming(world, hot, body));
        try (FleksTest_OvenDispatcher game = new FleksTest_OvenDispatcher(new Oven(new ScheduledWorld(world)))) {
            game.frame(0.5);
        }
    }

    private String raceIn(Consumer<Entity> body) {
        DataRaceError error = assertThrows(DataRaceError.class, () -> play(body));
        assertThat(error).hasMessageThat().contains("Warming.onTickEntity depends on the order of its entities.");
        assertThat(error.getSuppressed()).isEmpty();
        return error.getMessage();
    }

    @Test
    void readingCallsRaiseNoAlarm() {
        String said = errorOutputOf(() -> play(entity -> {
            if (world.contains(entity)
                    && world.has(entity, HEAT)
                    && familyOf(HEAT).contains(entity)) {
                heatOf(entity).degrees = hot.getEntities().getSize() + hot.count(other -> !other.equals(entity));
            }
            hot.forEach((family, other) -> {
                heatOf(entity).degrees += 10;
                return Unit.INSTANCE;
            });
        }));
        assertThat(said).isEmpty();
        assertThat(heatOf(hot.first()).degrees).isEqualTo(23);
    }

    @Test
    void writingToAnotherEntityIsReported() {
        assertThat(raceIn(entity -> heatOf(hot.first()).degrees++)).contains("Heat.degrees");
    }

    @Test
    void makingAnEntityIsReported() {
        assertThat(raceIn(entity -> spawn())).contains("Hand the change to defer");
    }

    @Test
    void removingAnEntityIsReported() {
        assertThat(raceIn(world::minusAssign)).contains("Hand the change to defer");
    }
}
