package dev.tactus.phases;

import dev.tactus.PhaseType;

/** The first stage of game logic. */
public interface First extends PhaseType {}
