package dev.tactus.phases;

import dev.tactus.PhaseType;

/** The last stage of start-up. */
public interface PostStartup extends PhaseType {}
