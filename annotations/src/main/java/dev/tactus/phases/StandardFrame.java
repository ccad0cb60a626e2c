package dev.tactus.phases;

import dev.tactus.PhaseType;
import dev.tactus.Pipeline;

/** The default frame: input, drawing, incoming replication, tasks, simulation, outgoing replication. */
@Pipeline({
    UserInput.class,
    RenderStep.class,
    PreRender.class,
    Draw.class,
    Receive.class,
    ResumeTasks.class,
    Cleanup.class,
    Simulation.class,
    Send.class
})
public interface StandardFrame extends PhaseType {}
