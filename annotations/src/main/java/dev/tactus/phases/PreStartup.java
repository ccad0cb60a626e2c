package dev.tactus.phases;

import dev.tactus.PhaseType;

/** The first stage of start-up. */
public interface PreStartup extends PhaseType {}
