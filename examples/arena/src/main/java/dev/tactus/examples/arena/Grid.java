package dev.tactus.examples.arena;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds the fighters near a point, by sorting them into square cells. */
final class Grid {
    private static final float CELL = 8;
    private static final int END = -1;

    private final List<Fighter> fighters;
    private final float halfWidth;
    private final int side;

    // Each cell is a linked list of ids, so that rebuilding allocates nothing.
    private final int[] first;
    private final int[] next;

    Grid(List<Fighter> fighters, float halfWidth) {
        this.fighters = fighters;
        this.halfWidth = halfWidth;
        side = (int) (2 * halfWidth / CELL) + 1;
        first = new int[side * side];
        next = new int[fighters.size()];
        rebuild();
    }

    /** Catches up with the fighters' positions. */
    void rebuild() {
        Arrays.fill(first, END);
        for (int id = 0; id < next.length; id++) {
            Fighter fighter = fighters.get(id);
            int cell = line(fighter.z) * side + line(fighter.x);
            next[id] = first[cell];
            first[cell] = id;
        }
    }

    /** Replaces the contents of {@code found} with the ids of the fighters within the radius. */
    void query(float x, float z, float radius, BitSet found) {
        found.clear();
        for (int row = line(z - radius); row <= line(z + radius); row++) {
            for (int column = line(x - radius); column <= line(x + radius); column++) {
                for (int id = first[row * side + column]; id != END; id = next[id]) {
                    float dx = fighters.get(id).x - x;
                    float dz = fighters.get(id).z - z;
                    if (dx * dx + dz * dz <= radius * radius) {
                        found.set(id);
                    }
                }
            }
        }
    }

    private int line(float coordinate) {
        return Math.max(0, Math.min(side - 1, (int) ((coordinate + halfWidth) / CELL)));
    }
}
