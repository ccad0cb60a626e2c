package dev.tactus.phases;

import dev.tactus.PhaseType;

/** The last stage of game logic. */
public interface Last extends PhaseType {}
