package dev.tactus.examples.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A square floor with a wall around it, and the fighters on it. The first is the player. */
public final class World {
    final float halfWidth;
    final List<Fighter> fighters = new ArrayList<>();
    final Fighter player;
    final Grid grid;

    /** Puts the player in the middle, and scatters the others in the same way every time. */
    public World(int fighterCount, float width) {
        if (fighterCount < 1) {
            throw new IllegalArgumentException("A world needs at least one fighter, the player.");
        }
        halfWidth = width / 2;
        player = new Fighter(0, 0, 0);
        fighters.add(player);
        Random random = new Random(1);
        for (int id = 1; id < fighterCount; id++) {
            fighters.add(
                    new Fighter(id, random.nextFloat(-halfWidth, halfWidth), random.nextFloat(-halfWidth, halfWidth)));
        }
        grid = new Grid(fighters, halfWidth);
    }

    /** A hash of every bit of every pose. */
    public long poseChecksum() {
        long hash = 0;
        for (Fighter fighter : fighters) {
            hash = fighter.pose.hashInto(hash);
        }
        return hash;
    }
}
