package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;

/** Any other object in a cell: a chest, a lever, a trap. */
sealed class Reference extends Placed permits Door {
    Reference(String name, Cell cell) {
        super(name, cell);
    }

    @Override
    ProcessingLevel levelFrom(Cell player) {
        return cell.isLoadedFrom(player) ? ProcessingLevel.HIGH : ProcessingLevel.OFF;
    }

    @Override
    boolean outlastsCell() {
        return persistent;
    }
}
