package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Prepares what {@link Update} uses. */
public interface PreUpdate extends PhaseType {}
