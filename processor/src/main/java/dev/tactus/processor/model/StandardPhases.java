package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import dev.tactus.phases.ResumeTasks;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.StandardFrame;
import dev.tactus.phases.StartupPipeline;
import dev.tactus.phases.Update;

/** The few standard phases that the rules name. The rest are read like any other. */
public final class StandardPhases {
    public static final ClassName FRAME = ClassName.get(StandardFrame.class);
    public static final ClassName UPDATE = ClassName.get(Update.class);
    public static final ClassName RESUME_TASKS = ClassName.get(ResumeTasks.class);
    public static final ClassName STARTUP = ClassName.get(StartupPipeline.class);
    public static final ClassName SHUTDOWN = ClassName.get(Shutdown.class);

    private StandardPhases() {}
}
