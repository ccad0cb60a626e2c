package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Frees what is no longer needed. */
public interface Cleanup extends PhaseType {}
