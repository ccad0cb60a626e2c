package dev.tactus.race;

import static com.google.common.truth.Truth.assertThat;
import static dev.tactus.race.Loops.raceIn;
import static dev.tactus.race.Loops.safe;

import com.badlogic.gdx.utils.Array;
import dev.tactus.Shared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What {@code @Shared} covers, and where it ends. */
class SharedTest {
    @Shared
    static class Stats {
        static int made;
        static final int[] TOTALS = new int[1];
        int calls;
        final int[][] buckets = new int[1][1];
        final Map<Integer, List<Integer>> byKind = new HashMap<>();
        final Array<Integer> recent = new Array<>();
        final Map<Integer, List<Integer>> cells = new ConcurrentHashMap<>();
        final Hero best = new Hero();
    }

    static final class MoreStats extends Stats {
        int misses;
    }

    @Shared
    interface Tolerant {}

    static final class Gauge implements Tolerant {
        float level;
    }

    static final class Hero {
        @Shared
        static Hero lastSeen;

        @Shared
        int views;

        @Shared
        final List<Integer> visitors = new ArrayList<>();

        int health;
    }

    record Resources(@Shared Hero hero, @Shared Random random) {}

    @TestFactory
    List<DynamicTest> aMarkIsPassedOver() {
        Resources resources = new Resources(new Hero(), new Random(1));
        return List.of(
                safe("a class", new Stats(), (stats, i) -> stats.calls++),
                safe("its statics", "", (none, i) -> Stats.TOTALS[0] += Stats.made++),
                safe("a subclass", new MoreStats(), (stats, i) -> stats.misses += stats.calls++),
                safe("an interface", new Gauge(), (gauge, i) -> gauge.level++),
                safe("its arrays", new Stats(), (stats, i) -> stats.buckets[0][0]++),
                safe("its collections", new Stats(), (stats, i) -> {
                    for (int kind = 0; kind < 40; kind++) {
                        stats.byKind
                                .computeIfAbsent(kind * i, key -> new ArrayList<>())
                                .add(i);
                        stats.recent.add(i);
                    }
                }),
                safe("a concurrent map's values", new Stats(), (stats, i) -> {
                    stats.cells.computeIfAbsent(0, key -> new ArrayList<>()).add(i);
                }),
                safe("a field", new Hero(), (hero, i) -> hero.views++),
                safe("a field's list", new Hero(), (hero, i) -> hero.visitors.add(i)),
                safe("a resource that was read before", resources.hero(), (hero, i) -> hero.health++),
                safe("a generator", resources.random(), (random, i) -> random.nextInt()));
    }

    @Test
    void theFieldsBesideAMarkedOneAreChecked() {
        Hero hero = new Hero();
        assertThat(raceIn(i -> hero.health += hero.views++)).contains("Hero.health");
    }

    @Test
    void theGamesObjectsInsideAMarkedOneAreChecked() {
        Stats stats = new Stats();
        assertThat(raceIn(i -> stats.best.health++)).contains("Hero.health");
    }

    @Test
    void aUnitThatPointsAMarkedFieldAtAnObjectDoesNotMarkIt() {
        Hero hero = new Hero();
        assertThat(raceIn(i -> {
                    Hero.lastSeen = hero;
                    Hero.lastSeen.health++;
                }))
                .contains("Hero.health");
    }
}
