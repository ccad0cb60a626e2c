package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Reads from physics. */
public interface PostSimulation extends PhaseType {}
