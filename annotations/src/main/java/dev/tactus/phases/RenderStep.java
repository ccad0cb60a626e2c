package dev.tactus.phases;

import dev.tactus.PhaseType;

/** What must come between input and drawing, sorted by {@link RenderPriority}. */
public interface RenderStep extends PhaseType {}
