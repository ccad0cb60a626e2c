package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Advances animations, overwriting the joints that they drive. */
public interface Animate extends PhaseType {}
