package dev.tactus.phases;

import dev.tactus.PhaseType;

/** The last changes before drawing. */
public interface PreRender extends PhaseType {}
