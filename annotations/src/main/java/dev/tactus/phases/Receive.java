package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Applies incoming replication. */
public interface Receive extends PhaseType {}
