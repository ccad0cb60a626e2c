package dev.tactus.examples.arena;

import dev.tactus.Before;
import dev.tactus.Every;
import dev.tactus.Phase;
import dev.tactus.SkipIf;
import dev.tactus.phases.PostSimulation;
import java.util.BitSet;
import java.util.List;

/** Keeps the list of fighters that are close enough to the camera to be worth posing. */
final class Proximity {
    static final float RANGE = 150;

    private final BitSet found = new BitSet();

    @Phase(PostSimulation.class)
    @Before(Poses.class)
    @Every(seconds = 3, immediately = true)
    @SkipIf(value = Settings.class, method = "inPerformanceMode")
    void refresh(World world, Camera camera, List<Fighter> nearby) {
        world.grid.query(camera.x, camera.z, RANGE, found);
        found.set(world.player.id);
        nearby.clear();
        for (int id = found.nextSetBit(0); id >= 0; id = found.nextSetBit(id + 1)) {
            nearby.add(world.fighters.get(id));
        }
    }
}
