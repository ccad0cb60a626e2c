package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Chooses and tunes animations before they advance. */
public interface PreAnimation extends PhaseType {}
