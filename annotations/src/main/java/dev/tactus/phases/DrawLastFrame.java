package dev.tactus.phases;

import dev.tactus.PhaseType;
import dev.tactus.Pipeline;

/** {@link StandardFrame} with drawing moved behind the simulation, as libGDX games expect. */
@Pipeline({
    UserInput.class,
    Receive.class,
    ResumeTasks.class,
    Cleanup.class,
    Simulation.class,
    RenderStep.class,
    PreRender.class,
    Draw.class,
    Send.class
})
public interface DrawLastFrame extends PhaseType {}
