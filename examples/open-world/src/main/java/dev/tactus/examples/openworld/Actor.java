package dev.tactus.examples.openworld;

import dev.tactus.runtime.ProcessingLevel;

/** A person or creature, who goes on living wherever the player is. */
final class Actor extends Placed {
    boolean noLowLevelProcessing;

    Actor(String name, Cell cell) {
        super(name, cell);
    }

    @Override
    ProcessingLevel levelFrom(Cell player) {
        if (cell.isLoadedFrom(player)) {
            return cell.equals(player) ? ProcessingLevel.HIGH : ProcessingLevel.MEDIUM;
        }
        return noLowLevelProcessing ? ProcessingLevel.OFF : ProcessingLevel.LOW;
    }
}
