package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Reads the keyboard, mouse and controllers. */
public interface UserInput extends PhaseType {}
