package dev.tactus.phases;

import dev.tactus.PhaseType;
import dev.tactus.Pipeline;

/** Runs once, before the first frame or event. */
@Pipeline({PreStartup.class, Startup.class, PostStartup.class})
public interface StartupPipeline extends PhaseType {}
