package dev.tactus.phases;

import dev.tactus.PhaseType;

/** The main stage of start-up. */
public interface Startup extends PhaseType {}
