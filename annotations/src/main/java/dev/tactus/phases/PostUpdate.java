package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Reacts to what {@link Update} did. */
public interface PostUpdate extends PhaseType {}
