package dev.tactus.phases;

import dev.tactus.PhaseType;

/** The main stage of game logic, and the place of a system that names no other. */
public interface Update extends PhaseType {}
