package dev.tactus.stress;

import dev.tactus.ForEach;
import dev.tactus.Parallel;
import dev.tactus.Schedule;
import dev.tactus.Synchronize;
import dev.tactus.runtime.Workers;
import java.util.List;

/** A section over plain fields, so that only the pool's own ordering makes the result right. */
@Schedule(Doubling.class)
record Doubling(List<Cell> cells, Workers workers) {
    /** What {@link #play} returns if every write was seen: twice the sum of 1 to 4. */
    static final String RIGHT = "20";

    static final class Cell {
        int in;
        int out;
        int committed;
    }

    @Parallel
    static void compute(@ForEach Cell cell) {
        // Long enough for a helper to get a share.
        for (int i = 0; i < 20; i++) {
            Thread.onSpinWait();
        }
        cell.out += 2 * cell.in;
    }

    @Synchronize
    static void commit(@ForEach Cell cell) {
        cell.committed = cell.out;
    }

    /** Runs one frame of a new dispatcher, whose section has not yet learnt to do without help. */
    static int play(Workers workers) {
        List<Cell> cells = List.of(new Cell(), new Cell(), new Cell(), new Cell());
        DoublingDispatcher dispatcher = new DoublingDispatcher(new Doubling(cells, workers));
        for (int i = 0; i < cells.size(); i++) {
            cells.get(i).in = i + 1;
        }
        dispatcher.frame(1);
        return cells.stream().mapToInt(cell -> cell.committed).sum();
    }
}
