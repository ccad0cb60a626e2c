package dev.tactus.examples.arena;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.runtime.Workers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ProximityTest {
    private final World world = new World(3, 2000);
    private final Fighter inside = world.fighters.get(1);
    private final Fighter outside = world.fighters.get(2);
    private final Arena arena = new Arena(world, Workers.serial());
    private final ArenaDispatcher game = new ArenaDispatcher(arena);

    @Test
    void onlyFightersWithin150UnitsOfTheCameraArePosed() {
        // The camera is 12 units behind the player.
        place(inside, 0, -161);
        place(outside, 0, 139);
        game.frame(0.01);
        assertThat(arena.nearby()).containsExactly(world.player, inside).inOrder();
        assertThat(inside.pose.hashInto(0)).isNotEqualTo(new Pose().hashInto(0));
        assertThat(outside.pose.hashInto(0)).isEqualTo(new Pose().hashInto(0));
    }

    @Test
    void theSetIsRefreshedEveryThreeSeconds() {
        List<Integer> refreshes = new ArrayList<>();
        for (int frame = 0; frame < 70; frame++) {
            arena.nearby().clear();
            game.frame(0.1);
            if (!arena.nearby().isEmpty()) {
                refreshes.add(frame);
            }
        }
        assertThat(refreshes).hasSize(3);
        assertThat(refreshes.get(0)).isEqualTo(0);
        assertThat(refreshes.get(2) - refreshes.get(1)).isEqualTo(30);
    }

    @Test
    void thePlayerIsAlwaysInTheSet() {
        arena.camera().x = 5000;
        new Proximity().refresh(world, arena.camera(), arena.nearby());
        assertThat(arena.nearby()).containsExactly(world.player);
    }

    @Test
    void theGridFindsWhatAFullSearchFinds() {
        World crowd = new World(500, 100);
        Random random = new Random(3);
        BitSet found = new BitSet();
        for (int query = 0; query < 100; query++) {
            float x = random.nextFloat(-70, 70);
            float z = random.nextFloat(-70, 70);
            float radius = random.nextFloat(60);
            crowd.grid.query(x, z, radius, found);
            assertThat(found.stream().mapToObj(crowd.fighters::get).toList())
                    .isEqualTo(crowd.fighters.stream()
                            .filter(fighter -> Math.hypot(fighter.x - x, fighter.z - z) <= radius)
                            .toList());
        }
    }

    private static void place(Fighter fighter, float x, float z) {
        fighter.x = x;
        fighter.z = z;
    }
}
