package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A thing that stands in a cell. */
abstract sealed class Placed extends Thing permits Actor, Reference {
    final Cell cell;
    final List<Thing> effects = new ArrayList<>();

    /** Whether scripts can name it from anywhere. Setting one of its variables then wakes it. */
    boolean persistent;

    Placed(String name, Cell cell) {
        super(name);
        this.cell = cell;
    }

    /** Its level while the player is in that cell. */
    abstract ProcessingLevel levelFrom(Cell player);

    /** Whether it stays in scope while its cell is unloaded. */
    boolean outlastsCell() {
        return true;
    }

    @Override
    void save(Register<Thing> things, DataOutput out) throws IOException {
        super.save(things, out);
        things.writeList(effects, out);
    }

    @Override
    void restore(Register<Thing> things, DataInput in) throws IOException {
        super.restore(things, in);
        things.readList(effects, in);
    }
}
