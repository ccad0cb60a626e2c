package dev.tactus.examples.openworld;

import java.util.ArrayList;
import java.util.List;

/** One square of the map. The player's cell and the eight around it are loaded. */
record Cell(int x, int y) {
    boolean isLoadedFrom(Cell player) {
        return Math.abs(x - player.x) <= 1 && Math.abs(y - player.y) <= 1;
    }

    /** The cells that are loaded while the player is here. */
    List<Cell> surroundings() {
        List<Cell> cells = new ArrayList<>();
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                cells.add(new Cell(x + dx, y + dy));
            }
        }
        return cells;
    }
}
