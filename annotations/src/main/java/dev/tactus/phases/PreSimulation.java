package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Writes to physics: forces, velocities and joints. */
public interface PreSimulation extends PhaseType {}
