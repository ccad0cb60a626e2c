package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Draws the frame. */
public interface Draw extends PhaseType {}
