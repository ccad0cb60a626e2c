package dev.tactus.processor.model;

/** What orders a set of members: a phase, or the top of a group. */
public sealed interface Parent extends Wording.Labelled permits PhaseNode, Trigger {
    /** What messages call it. */
    String name();

    @Override
    default String label() {
        return name();
    }
}
