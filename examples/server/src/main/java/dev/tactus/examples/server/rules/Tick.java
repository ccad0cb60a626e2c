package dev.tactus.examples.server.rules;

import dev.tactus.After;
import dev.tactus.FixedStep;
import dev.tactus.PhaseType;
import dev.tactus.phases.Physics;

/** One step of the shared simulation, at any frame rate. Both sides must have the same fingerprint for it. */
@After(Physics.class)
@FixedStep(hz = Tick.HZ)
public interface Tick extends PhaseType {
    int HZ = 20;
}
