package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A reference whose script also runs once for each actor who goes through it, even far from the player. */
final class Door extends Reference {
    int activations;

    Door(String name, Cell cell) {
        super(name, cell);
    }

    @Override
    boolean outlastsCell() {
        return true;
    }

    @Override
    int takeRuns(ProcessingLevel level) {
        int runs = activations + (level.equals(ProcessingLevel.HIGH) ? 1 : 0);
        activations = 0;
        return Math.max(1, runs);
    }

    @Override
    void save(Register<Thing> things, DataOutput out) throws IOException {
        super.save(things, out);
        out.writeInt(activations);
    }

    @Override
    void restore(Register<Thing> things, DataInput in) throws IOException {
        super.restore(things, in);
        activations = in.readInt();
    }
}
