package dev.tactus.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.tactus.ErrorPolicy;
import dev.tactus.Schedule;
import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScheduledEngineTest {
    static final class Wall implements Component {}

    static final class Scripted extends EntitySystem {
        private final Runnable script;

        Scripted(Runnable script) {
            this.script = script;
        }

        @Override
        public void update(float dt) {
            script.run();
        }
    }

    static class Spread extends ParallelIteratingSystem {
        private final BiConsumer<Spread, Entity> script;

        Spread(BiConsumer<Spread, Entity> script) {
            super(Family.all().get());
            this.script = script;
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            script.accept(this, entity);
        }
    }

    @Schedule(
            value = {Scripted.class, Spread.class},
            onError = ErrorPolicy.CONTINUE)
    record Game(ScheduledEngine engine) {}

    private final List<String> errors = new ArrayList<>();

    private void play(ScheduledEngine engine, int entities, EntitySystem system) {
        for (int i = 0; i < entities; i++) {
            Entity entity = engine.createEntity();
            entity.flags = i;
            engine.addEntity(entity);
        }
        engine.addSystem(system);
        try (var game = new ScheduledEngineTest_GameDispatcher(new Game(engine))) {
            game.setErrorHandler((name, subject, e) -> errors.add(e.getMessage()));
            game.frame(1);
        }
    }

    @Test
    void theEnginesOwnUpdateSaysToCallFrame() {
        assertThat(assertThrows(IllegalStateException.class, () -> new ScheduledEngine().update(1)))
                .hasMessageThat()
                .contains("frame(dt)");
    }

    @Test
    void theChangesOfASystemThatThrowsAreApplied() {
        ScheduledEngine engine = new ScheduledEngine();
        play(engine, 3, new Scripted(() -> {
            engine.removeAllEntities();
            throw new IllegalStateException("left " + engine.getEntities().size());
        }));
        assertThat(errors).containsExactly("left 3");
        assertThat(engine.getEntities()).isEmpty();
    }

    @Test
    void aListenerThatThrowsLeavesNoChangeHalfApplied() {
        ScheduledEngine engine = new ScheduledEngine();
        engine.addEntityListener(new EntityListener() {
            @Override
            public void entityAdded(Entity entity) {}

            @Override
            public void entityRemoved(Entity entity) {
                throw new IllegalStateException("heard " + entity.flags);
            }
        });
        play(engine, 3, new Scripted(engine::removeAllEntities));
        assertThat(errors).containsExactly("heard 0");
        assertThat(engine.getEntities()).isEmpty();
    }

    @Test
    void aSubclassStillSeesEntitiesComeAndGo() {
        List<String> seen = new ArrayList<>();
        ScheduledEngine engine = new ScheduledEngine(1, 2, 1, 2) {
            @Override
            protected void addEntityInternal(Entity entity) {
                seen.add("in");
                super.addEntityInternal(entity);
            }

            @Override
            protected void removeEntityInternal(Entity entity) {
                seen.add("out");
                super.removeEntityInternal(entity);
            }
        };
        play(engine, 1, new Scripted(engine::removeAllEntities));
        assertThat(seen).containsExactly("in", "out").inOrder();
    }

    @Test
    void aParallelLoopCannotRemoveAnEntityDirectly() {
        ScheduledEngine engine = new ScheduledEngine();
        play(engine, 2, new Spread((system, entity) -> engine.removeEntity(entity)));
        assertThat(errors)
                .containsExactly("Cannot call removeEntity inside the parallel loop of " + Spread.class.getName()
                        + ". Hand the change to defer.");
        assertThat(engine.getEntities()).hasSize(2);
    }

    @Test
    void changesKeepTheirOrderThroughAnInnerLoopAndAThrow() {
        List<Integer> order = new ArrayList<>();
        try (Workers inner = Workers.of(2)) {
            play(new ScheduledEngine(), 500, new Spread((system, entity) -> {
                inner.forRange(0, 2, i -> system.defer(() -> order.add(2 * entity.flags + i)));
                if (entity.flags == 7) {
                    throw new IllegalStateException("seven");
                }
            }));
        }
        assertThat(order).isEqualTo(IntStream.range(0, 1000).boxed().toList());
        assertThat(errors).containsExactly("seven");
    }

    @Test
    void aThreadOfTheGamesOwnCannotDefer() {
        List<Entity> changed = new ArrayList<>();
        play(
                new ScheduledEngine(),
                1,
                new Spread((system, entity) -> CompletableFuture.runAsync(
                                () -> system.defer(() -> changed.add(entity)), task -> new Thread(task).start())
                        .join()));
        assertThat(errors).hasSize(1);
        assertThat(errors.get(0)).contains("Cannot defer a change from a thread");
        assertThat(changed).isEmpty();
    }

    @Test
    void aParallelLoopMayBeTheFirstToAskForAFamily() {
        Family all = Family.exclude(Wall.class).get();
        Set<Integer> sizes = ConcurrentHashMap.newKeySet();
        for (int game = 0; game < 5; game++) {
            ScheduledEngine engine = new ScheduledEngine();
            play(
                    engine,
                    10_000,
                    new Spread((system, entity) ->
                            sizes.add(engine.getEntitiesFor(all).size())));
        }
        assertThat(errors).isEmpty();
        assertThat(sizes).containsExactly(10_000);
    }

    @Test
    void eachEntityOfAParallelLoopMayWalkTheSameFamily() {
        ScheduledEngine engine = new ScheduledEngine();
        ImmutableArray<Entity> walls =
                engine.getEntitiesFor(Family.all(Wall.class).get());
        for (int i = 0; i < 20; i++) {
            engine.addEntity(new Entity().add(new Wall()));
        }
        Set<Integer> counts = ConcurrentHashMap.newKeySet();
        play(engine, 5000, new Spread((system, entity) -> {
            int pairs = 0;
            for (Entity first : walls) {
                for (Entity second : walls) {
                    pairs += first.equals(second) ? 0 : 1;
                }
            }
            counts.add(pairs);
        }));
        assertThat(errors).isEmpty();
        assertThat(counts).containsExactly(20 * 19);
    }

    @Test
    void aSerialLoopReusesAshleysIterators() {
        ImmutableArray<Entity> all = new ScheduledEngine().getEntities();
        Iterator<Entity> first = all.iterator();
        assertThat(List.of(all.iterator(), all.iterator())).contains(first);
    }

    @Test
    void aParallelLoopHasTheHooksOfALaterAshley() {
        List<String> log = new ArrayList<>();
        play(new ScheduledEngine(), 1, new Spread((system, entity) -> system.defer(() -> log.add("change"))) {
            @Override
            public void startProcessing() {
                log.add("start");
            }

            @Override
            public void endProcessing() {
                log.add("end");
            }
        });
        assertThat(log).containsExactly("start", "change", "end").inOrder();
    }

    @Test
    void thePoolThatADispatcherMadeEndsWithIt() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Set<Entity> visited = ConcurrentHashMap.newKeySet();
        play(new ScheduledEngine(), 1000, new Spread((system, entity) -> visited.add(entity)));
        assertThat(visited).hasSize(1000);
        assertThat(Thread.getAllStackTraces().keySet().stream()
                        .filter(thread ->
                                !before.contains(thread) && thread.getName().startsWith("tactus-")))
                .isEmpty();
    }

    static final class Idle extends EntitySystem {}

    static final class Pausing extends EntitySystem {
        boolean paused;

        @Override
        public boolean checkProcessing() {
            return !paused && super.checkProcessing();
        }
    }

    @Schedule(value = Idle.class, saveable = true, unsaved = ScheduledEngine.class)
    record Saved(ScheduledEngine engine) {}

    @Test
    void aRestoreSetsProcessingAsItWasWhateverElseTheSystemChecks() {
        ScheduledEngine engine = new ScheduledEngine();
        Pausing pausing = new Pausing();
        engine.addSystem(pausing);
        try (var game = new ScheduledEngineTest_SavedDispatcher(new Saved(engine))) {
            pausing.paused = true;
            byte[] on = game.save();
            pausing.setProcessing(false);
            byte[] off = game.save();
            pausing.paused = false;
            game.restore(on);
            assertThat(pausing.checkProcessing()).isTrue();
            game.restore(off);
            assertThat(pausing.checkProcessing()).isFalse();
        }
    }
}
