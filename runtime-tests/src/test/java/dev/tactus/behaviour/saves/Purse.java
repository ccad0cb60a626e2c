package dev.tactus.behaviour.saves;

import dev.tactus.runtime.save.Saveable;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A number, with code that a test has run in the middle of a save or a restore. */
class Purse implements Saveable {
    interface Step {
        void run(DataInput in) throws IOException;
    }

    int gold;
    Runnable onSave = () -> {};
    Step onRestore = in -> {};

    /** Runs a step in the next restore only, and so not when the game goes back. */
    void once(Step step) {
        onRestore = in -> {
            onRestore = unused -> {};
            step.run(in);
        };
    }

    @Override
    public void save(DataOutput out) throws IOException {
        onSave.run();
        out.writeInt(gold);
    }

    @Override
    public void restore(DataInput in) throws IOException {
        gold = in.readInt();
        onRestore.run(in);
    }
}
