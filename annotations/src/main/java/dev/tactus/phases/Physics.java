package dev.tactus.phases;

import dev.tactus.FixedStep;
import dev.tactus.PhaseType;

/** Steps physics, 240 times a second unless the schedule gives another rate. */
@FixedStep(hz = 240)
public interface Physics extends PhaseType {}
