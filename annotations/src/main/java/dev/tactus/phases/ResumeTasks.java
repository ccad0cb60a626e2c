package dev.tactus.phases;

import dev.tactus.PhaseType;

/** Where tasks start, and where their waits and delays end. */
public interface ResumeTasks extends PhaseType {}
