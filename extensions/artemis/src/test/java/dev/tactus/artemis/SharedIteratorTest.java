package dev.tactus.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.Entity;
import com.artemis.EntitySystem;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.managers.GroupManager;
import com.artemis.managers.PlayerManager;
import com.artemis.utils.ImmutableBag;
import dev.tactus.Schedule;
import dev.tactus.runtime.Workers;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SharedIteratorTest {
    private static final int ENTITIES = 24;

    static final class Everything extends EntitySystem {
        Everything() {
            super(Aspect.all());
        }

        @Override
        protected void processSystem() {}
    }

    static final class Spread extends ParallelIteratingSystem {
        IntConsumer script = entity -> {};

        Spread() {
            super(Aspect.all());
        }

        @Override
        protected void process(int entity) {
            script.accept(entity);
        }
    }

    @Schedule(Spread.class)
    record Game(ScheduledStrategy strategy, Workers workers) {}

    private final Workers workers = Workers.of(4);
    private final Set<Integer> missed = ConcurrentHashMap.newKeySet();
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private World world;

    @AfterEach
    void stopTheThreads() {
        workers.close();
    }

    private SharedIteratorTest_GameDispatcher start(IntConsumer script) {
        ScheduledStrategy strategy = new ScheduledStrategy();
        world = new World(new WorldConfiguration()
                .setInvocationStrategy(strategy)
                .setSystem(new GroupManager())
                .setSystem(new PlayerManager())
                .setSystem(new Everything())
                .setSystem(new Spread()));
        world.getSystem(Spread.class).script = script;
        for (int i = 0; i < ENTITIES; i++) {
            Entity entity = world.createEntity();
            groups().add(entity, "walls");
            world.getSystem(PlayerManager.class).setPlayer(entity, "red");
        }
        return new SharedIteratorTest_GameDispatcher(new Game(strategy, workers));
    }

    private GroupManager groups() {
        return world.getSystem(GroupManager.class);
    }

    private void walk(ImmutableBag<?> bag) {
        int left = bag.size();
        for (Object unused : bag) {
            LockSupport.parkNanos(1);
            left--;
        }
        missed.add(left);
        threads.add(Thread.currentThread());
    }

    @Test
    void aForEachOverAnyBagOfTheWorldSeesAllOfIt() {
        List<IntConsumer> walks = List.of(
                entity -> walk(world.getSystem(Everything.class).getEntities()),
                entity -> walk(groups().getEntities("walls")),
                entity -> walk(world.getSystem(PlayerManager.class).getEntitiesOfPlayer("red")),
                entity -> walk(world.getSystems()),
                entity -> walk(world.getAspectSubscriptionManager().getSubscriptions()));
        for (IntConsumer walk : walks) {
            try (var game = start(walk)) {
                game.frame(1);
                game.frame(1);
            }
        }
        assertThat(missed).containsExactly(0);
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void aForEachThatComesLaterEndsItsLoopAndIsRightFromThenOn() {
        try (var game = start(entity -> {})) {
            game.frame(1);
            for (int i = 0; i < ENTITIES; i++) {
                groups().add(i, "late");
            }
            world.getSystem(Spread.class).script = entity -> walk(groups().getEntities("late"));
            assertThat(assertThrows(IllegalStateException.class, () -> game.frame(1)))
                    .hasMessageThat()
                    .startsWith("An entity of " + Spread.class.getName() + " walked a Bag with a for-each");
            missed.clear();
            game.frame(1);
            assertThat(missed).containsExactly(0);
        }
    }

    @Test
    void neitherAForEachAroundTheLoopNorOneOverAnEntitysOwnGroupsIsDisturbed() {
        try (var game = start(entity -> {})) {
            game.frame(1);
            world.getSystem(Spread.class).script = entity -> walk(groups().getGroups(entity));
            int frames = 0;
            for (Entity unused : groups().getEntities("walls")) {
                game.frame(1);
                frames++;
            }
            assertThat(frames).isEqualTo(ENTITIES);
            assertThat(missed).containsExactly(0);
        }
    }
}
