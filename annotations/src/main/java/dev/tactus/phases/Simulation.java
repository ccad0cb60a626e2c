package dev.tactus.phases;

import dev.tactus.Pausable;
import dev.tactus.PhaseType;
import dev.tactus.Pipeline;

/** Everything that runs on the game clock, and so stops in a pause. */
@Pausable
@Pipeline({
    PreAnimation.class,
    Animate.class,
    PreSimulation.class,
    Physics.class,
    PostPhysics.class,
    Interpolate.class,
    PostSimulation.class,
    Heartbeat.class
})
public interface Simulation extends PhaseType {}
