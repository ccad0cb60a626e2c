package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.loop;
import static dev.tactus.race.Loops.raceIn;
import static dev.tactus.race.Pairs.writes;

import com.badlogic.gdx.math.Vector2;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A {@code ThreadLocal} works as on one thread. What it holds is no race, and what it only points at is checked. */
@SuppressWarnings({"ReturnValueIgnored", "ThreadLocalUsage"})
class ThreadLocalsTest {
    private static final Vector2 ONLY_ONE = new Vector2();

    static final class Enemy {
        int health;
        final Vector2 place = new Vector2();
    }

    static final class Scratch {
        final Enemy boss;
        final Enemy dummy = new Enemy();
        final List<Enemy> near = new ArrayList<>();

        Scratch(Enemy boss) {
            this.boss = boss;
        }
    }

    @Test
    void itKeepsItsValueFromUnitToUnit() {
        ThreadLocal<List<Integer>> seen = ThreadLocal.withInitial(ArrayList::new);
        seen.get().add(-1);
        loop(i -> seen.get().add(i));
        assertThat(seen.get()).containsExactly(-1, 0, 1, 2, 3).inOrder();
    }

    @Test
    void aBufferForEachThreadStaysOneBuffer() {
        Queue<List<Enemy>> buffers = new ConcurrentLinkedQueue<>();
        ThreadLocal<Scratch> scratch = ThreadLocal.withInitial(() -> {
            Scratch made = new Scratch(null);
            buffers.add(made.near);
            return made;
        });
        for (int frame = 0; frame < 20; frame++) {
            loop(i -> scratch.get().near.add(new Enemy()));
        }
        assertThat(buffers).hasSize(1);
        assertThat(buffers.element()).hasSize(20 * Loops.INDICES);
    }

    @Test
    void scratchThatWasMadeBeforeTheSectionIsNoRace() {
        ThreadLocal<Scratch> scratch = new ThreadLocal<>();
        scratch.set(new Scratch(new Enemy()));
        loop(i -> scratch.get().dummy.place.set(scratch.get().dummy.health++, i));
        assertThat(scratch.get().dummy.health).isEqualTo(Loops.INDICES);
    }

    @Test
    void aPoolAndAGrowingTallyAreNoRace() {
        ThreadLocal<Deque<Enemy>> pool = ThreadLocal.withInitial(ArrayDeque::new);
        ThreadLocal<Map<Integer, Integer>> tally = ThreadLocal.withInitial(HashMap::new);
        Loops.WORKERS.forRange(0, 3000, i -> {
            Enemy borrowed = pool.get().isEmpty() ? new Enemy() : pool.get().pop();
            borrowed.health++;
            pool.get().push(borrowed);
            tally.get().merge(i / 3, 1, Integer::sum);
        });
        assertThat(pool.get().element().health).isEqualTo(3000);
        assertThat(tally.get()).hasSize(1000);
    }

    @TestFactory
    List<DynamicTest> whatItPointsAtIsChecked() {
        Enemy boss = new Enemy();
        ThreadLocal<Scratch> scratch = ThreadLocal.withInitial(() -> new Scratch(boss));
        ThreadLocal<Enemy> current = new ThreadLocal<>();
        ThreadLocal<Vector2> same = ThreadLocal.withInitial(() -> ONLY_ONE);
        return List.of(
                writes("by a field", "Enemy.health", boss, (shared, i) -> scratch.get().boss.health--),
                writes("from a list", "Enemy.place", List.of(new Enemy()), (enemies, i) -> {
                    List<Enemy> near = scratch.get().near;
                    near.clear();
                    near.addAll(enemies);
                    near.get(0).place.add(1, 0);
                }),
                writes("as the current one", "Enemy.health", List.of(new Enemy()), (enemies, i) -> {
                    current.set(enemies.get(0));
                    current.get().health--;
                }),
                writes("one value for all threads", "ThreadLocalsTest.ONLY_ONE", "", (none, i) -> {
                    same.get().set(ONLY_ONE.x, i);
                }),
                writes(
                        "Math.random beside it",
                        "Random.seed",
                        "",
                        (none, i) -> scratch.get().dummy.health += (int) (6 * Math.random())));
    }

    @Test
    void aValueThatAnInnerLoopCapturesIsShared() {
        ThreadLocal<Enemy> scratch = ThreadLocal.withInitial(Enemy::new);
        assertThat(raceIn(outer -> {
                    Enemy mine = scratch.get();
                    loop(inner -> mine.health++);
                }))
                .contains("Enemy.health");
    }
}
