package dev.tactus.phases;

import dev.tactus.PhaseType;
import dev.tactus.Pipeline;

/** Game logic, at the end of the simulation. */
@Pipeline({UpdatePipeline.class})
public interface Heartbeat extends PhaseType {}
