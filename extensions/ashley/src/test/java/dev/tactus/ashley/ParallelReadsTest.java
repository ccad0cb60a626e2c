package dev.tactus.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.SortedIteratingSystem;
import dev.tactus.Schedule;
import dev.tactus.ashley.ScheduledEngineTest.Spread;
import dev.tactus.ashley.ScheduledEngineTest.Wall;
import dev.tactus.runtime.Workers;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ParallelReadsTest {
    @Schedule(Spread.class)
    record Game(ScheduledEngine engine, Workers workers) {}

    private final ScheduledEngine engine = new ScheduledEngine();
    private final Workers workers = Workers.of(4);
    private final ParallelReadsTest_GameDispatcher game =
            new ParallelReadsTest_GameDispatcher(new Game(engine, workers));
    private final Family walls = Family.all(Wall.class).get();
    private final Set<List<Integer>> counts = ConcurrentHashMap.newKeySet();
    private Consumer<Entity> script = entity -> {};

    @BeforeEach
    void addTenWallsAndThirtyOthers() {
        for (int i = 0; i < 40; i++) {
            engine.addEntity(i < 10 ? new Entity().add(new Wall()) : new Entity());
        }
        engine.addSystem(new Spread((system, entity) -> script.accept(entity)));
    }

    @AfterEach
    void stopTheThreads() {
        game.close();
        workers.close();
    }

    private int count(Family.Builder family) {
        LockSupport.parkNanos(1);
        return engine.getEntitiesFor(family.get()).size();
    }

    private void buildTwoFamilies() {
        counts.add(List.of(count(Family.all(Wall.class)), count(Family.exclude(Wall.class))));
    }

    @Test
    void eachEntityGetsTheFamilyThatItBuilds() {
        script = entity -> buildTwoFamilies();
        for (int i = 0; i < 5; i++) {
            game.frame(1);
        }
        assertThat(counts).containsExactly(List.of(10, 30));
    }

    @Test
    void aFamilyThatIsBuiltLaterEndsItsLoopAndIsRightFromThenOn() {
        game.frame(1);
        script = entity -> buildTwoFamilies();
        assertThat(assertThrows(IllegalStateException.class, () -> game.frame(1)))
                .hasMessageThat()
                .startsWith("A Family was built during the parallel loop of " + Spread.class.getName());
        counts.clear();
        game.frame(1);
        assertThat(counts).containsExactly(List.of(10, 30));
    }

    private static int walk(Iterable<?> array) {
        int seen = 0;
        for (Object unused : array) {
            LockSupport.parkNanos(1);
            seen++;
        }
        return seen;
    }

    @Test
    void allEntitiesMayWalkTheComponentsOfOne() {
        game.frame(1);
        Entity old = engine.getEntities().first();
        Entity added = engine.createEntity().add(new Wall());
        engine.addEntity(added);
        script = entity -> {
            for (Object unused : old.getComponents()) {
                counts.add(List.of(walk(old.getComponents()), walk(added.getComponents())));
            }
        };
        game.frame(1);
        assertThat(counts).containsExactly(List.of(1, 1));
    }

    private SortedIteratingSystem addSortedWalls() {
        var sorted = new SortedIteratingSystem(walls, Comparator.comparingInt(entity -> entity.flags)) {
            @Override
            protected void processEntity(Entity entity, float dt) {}
        };
        engine.addSystem(sorted);
        return sorted;
    }

    @Test
    void eachEntitySeesAllOfASortedList() {
        SortedIteratingSystem sorted = addSortedWalls();
        script = entity -> counts.add(List.of(walk(sorted.getEntities())));
        game.frame(1);
        game.frame(1);
        assertThat(counts).containsExactly(List.of(10));
    }

    @Test
    void aSortedListMayBeReadByIndexUntilThatWouldSortIt() {
        SortedIteratingSystem sorted = addSortedWalls();
        script = entity -> counts.add(List.of(sorted.getEntities().size()));
        game.frame(1);
        game.frame(1);
        assertThat(counts).containsExactly(List.of(10));
        sorted.forceSort();
        assertThat(assertThrows(IllegalStateException.class, () -> game.frame(1)))
                .hasMessageThat()
                .contains("Call its getEntities in startProcessing");
    }

    @Test
    void aFamilyFromAFieldIsNotRefused() {
        game.frame(1);
        script = entity -> counts.add(List.of(engine.getEntitiesFor(walls).size()));
        game.frame(1);
        assertThat(counts).containsExactly(List.of(10));
    }

    @Test
    void anotherThreadMayBuildAFamilyMeanwhile() {
        game.frame(1);
        Set<Family> built = ConcurrentHashMap.newKeySet();
        Entity last = engine.getEntities().peek();
        script = entity -> {
            if (entity.equals(last)) {
                built.add(CompletableFuture.supplyAsync(
                                () -> Family.all(Wall.class).get())
                        .join());
            }
        };
        game.frame(1);
        assertThat(built).containsExactly(walls);
    }
}
