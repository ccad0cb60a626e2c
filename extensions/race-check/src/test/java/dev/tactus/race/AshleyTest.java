package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.errorOutputOf;
import static dev.tactus.race.Loops.line;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.tactus.Schedule;
import dev.tactus.ashley.ParallelIteratingSystem;
import dev.tactus.ashley.ScheduledEngine;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class AshleyTest {
    private static final ComponentMapper<Spark> SPARKS = ComponentMapper.getFor(Spark.class);

    private final ScheduledEngine engine = new ScheduledEngine();

    static final class Spark implements Component {
        final Vector2 place = new Vector2();
    }

    static final class Smoke implements Component {}

    static final class Burning extends ParallelIteratingSystem {
        final Vector2 scratch = new Vector2();
        private final BiConsumer<Burning, Entity> body;

        Burning(BiConsumer<Burning, Entity> body) {
            super(Family.all(Spark.class).get());
            this.body = body;
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            body.accept(this, entity);
        }

        void later(Runnable change) {
            defer(change);
        }
    }

    @Schedule(Burning.class)
    record Bonfire(ScheduledEngine engine) {}

    private void play(BiConsumer<Burning, Entity> body) {
        for (int i = 0; i < 4; i++) {
            engine.addEntity(engine.createEntity().add(new Spark()));
        }
        engine.addSystem(new Burning(body));
        try (AshleyTest_BonfireDispatcher game = new AshleyTest_BonfireDispatcher(new Bonfire(engine))) {
            game.frame(0.5);
            game.frame(0.5);
        }
    }

    private String raceIn(BiConsumer<Burning, Entity> body) {
        DataRaceError error = assertThrows(DataRaceError.class, () -> play(body));
        assertThat(error.getSuppressed()).isEmpty();
        String report = error.getMessage();
        assertThat(report).contains("Burning.processEntity depends on the order of its entities.");
        return report;
    }

    @Test
    void deferredChangesRaiseNoAlarm() {
        String said = errorOutputOf(() -> play((system, entity) -> {
            SPARKS.get(entity).place.add(1, 0);
            if (entity.getComponent(Spark.class).place.x == 1) {
                system.later(() -> entity.add(engine.createComponent(Smoke.class)));
            } else {
                system.later(() -> engine.removeEntity(entity));
            }
        }));
        assertThat(said).isEmpty();
        assertThat(engine.getEntities().size()).isEqualTo(0);
    }

    @Test
    void beingTheFirstToAskForAFamilyRaisesNoAlarm() {
        Family clear = Family.exclude(Smoke.class).get();
        String said = errorOutputOf(() -> play((system, entity) ->
                SPARKS.get(entity).place.x = engine.getEntitiesFor(clear).size()));
        assertThat(said).isEmpty();
        assertThat(SPARKS.get(engine.getEntities().first()).place.x).isEqualTo(4);
    }

    @Test
    void readingCallsRaiseNoAlarm() {
        Family sparks = Family.all(Spark.class).get();
        String said = errorOutputOf(() -> play((system, entity) -> {
            for (Entity other : engine.getEntitiesFor(sparks)) {
                if (sparks.matches(other) && SPARKS.has(other) && !other.isScheduledForRemoval()) {
                    SPARKS.get(entity).place.x += other.getComponents().size();
                }
            }
            assertThat(engine.getSystem(Burning.class).getEntities().contains(entity, true))
                    .isTrue();
        }));
        assertThat(said).isEmpty();
        assertThat(SPARKS.get(engine.getEntities().first()).place.x).isEqualTo(8);
    }

    @Test
    void aLoopOverAnotherEntitysComponentsRaisesNoAlarm() {
        String said = errorOutputOf(() -> play((system, entity) -> {
            for (Component unused : system.getEntities().first().getComponents()) {
                SPARKS.get(entity).place.x++;
            }
        }));
        assertThat(said).isEmpty();
        assertThat(SPARKS.get(engine.getEntities().peek()).place.x).isEqualTo(2);
    }

    @Test
    void aLoopOverAnArrayOfTheGamesOwnGetsTheAdviceOnIterators() {
        ImmutableArray<String> names = new ImmutableArray<>(Array.with("ash"));
        String report = raceIn((system, entity) -> names.forEach(each -> {}));
        assertThat(report).contains("ImmutableArray reuses its iterators");
    }

    @Test
    void buildingAFamilyIsReportedWithAdviceThatCanBeFollowed() {
        assertThat(raceIn((system, entity) -> Family.all(Smoke.class).get())).contains("Ask before the loop");
    }

    @Test
    void aScratchFieldIsReported() {
        String report = raceIn((system, entity) -> SPARKS.get(entity).place.add(system.scratch.set(1, 0)));
        assertThat(report).contains("element 0 writes Burning.scratch  " + line(-1));
        assertThat(report).contains("element 1 writes Burning.scratch  " + line(-2));
    }

    @Test
    void addingAComponentIsReported() {
        String report = raceIn((system, entity) -> entity.add(new Smoke()));
        assertThat(report).contains(line(-1));
        assertThat(report).contains("Hand the change to defer");
    }

    @Test
    void removingAComponentIsReported() {
        String report = raceIn((system, entity) -> entity.remove(Spark.class));
        assertThat(report).contains(line(-1));
        assertThat(report).contains("Hand the change to defer");
    }

    @Test
    void anEngineThatAPlainLoopChangesIsNotToBeCopied() {
        assertThat(Pairs.onlyRaceIn(new Engine(), (engine, i) -> engine.addEntity(new Entity())))
                .endsWith("Hand the change to Deferred.");
    }
}
