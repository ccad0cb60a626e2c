package dev.tactus.phases;

import dev.tactus.PhaseType;
import dev.tactus.Pipeline;

/** The stages of game logic. */
@Pipeline({First.class, PreUpdate.class, Update.class, PostUpdate.class, Last.class})
public interface UpdatePipeline extends PhaseType {}
