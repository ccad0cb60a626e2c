package dev.tactus.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.tactus.Schedule;
import dev.tactus.runtime.Workers;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class ParallelReadsTest {
    public static final class Bullet extends Component {}

    public static final class Wall extends Component {}

    static final class Counting extends ParallelIteratingSystem {
        final Set<Long> counts = ConcurrentHashMap.newKeySet();
        private final IntPredicate asks;

        Counting(IntPredicate asks) {
            super(Aspect.all(Bullet.class));
            this.asks = asks;
        }

        @Override
        protected void process(int bullet) {
            if (asks.test(bullet)) {
                IntBag walls = world.getAspectSubscriptionManager()
                        .get(Aspect.all(Wall.class))
                        .getEntities();
                counts.add(Arrays.stream(walls.getData(), 0, walls.size())
                        .filter(world.getMapper(Wall.class)::has)
                        .count());
            }
        }
    }

    @Schedule(Counting.class)
    record Game(ScheduledStrategy strategy, Workers workers) {}

    private static void play(Counting counting) {
        ScheduledStrategy strategy = new ScheduledStrategy();
        World world = new World(
                new WorldConfiguration().setInvocationStrategy(strategy).setSystem(counting));
        create(world, Bullet.class, 1000);
        try (Workers workers = Workers.of(8);
                var game = new ParallelReadsTest_GameDispatcher(new Game(strategy, workers))) {
            for (long frame = 1; frame <= 20; frame++) {
                create(world, Wall.class, 10);
                counting.counts.clear();
                game.frame(1);
                assertThat(counting.counts).containsExactly(10 * frame);
            }
        }
    }

    private static void create(World world, Class<? extends Component> kind, int count) {
        for (int i = 0; i < count; i++) {
            world.getMapper(kind).create(world.create());
        }
    }

    @Test
    void eachBulletWalksTheWallsWhichGoOnChanging() {
        play(new Counting(bullet -> true));
    }

    @Test
    void aSubscriptionThatALaterEntityIsTheFirstToAskForIsRefused() {
        assertThat(assertThrows(IllegalStateException.class, () -> play(new Counting(bullet -> bullet == 7))))
                .hasMessageThat()
                .contains("Ask for it before the loop");
    }
}
