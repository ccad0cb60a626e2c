package dev.tactus.gradle;

import org.gradle.api.Plugin;
import org.gradle.api.Project;

/** Adds Tactus to every source set of a module, and tells Gradle all that a dispatcher depends on. */
public final class TactusPlugin implements Plugin<Project> {
    static final String TASK_GROUP = "tactus";

    /** For Gradle, which finds the plug-in by its id. */
    public TactusPlugin() {}

    @Override
    public void apply(Project project) {
        Settings settings = new Settings(project, project.getExtensions().create("tactus", TactusExtension.class));
        Compiles compiles = new Compiles(project, settings);
        OneVersion.enforce(project);
        Artifacts.addRuntime(project);
        Artifacts.addProcessor(project);
        UpdateLock.register(project, compiles);
        RaceCheck.register(project, settings);
        // Only then are all of the module's plug-ins known.
        project.afterEvaluate(evaluated -> {
            if (!project.getPluginManager().hasPlugin("java-base")) {
                project.getPluginManager().apply("java");
            }
            project.getTasks().configureEach(compiles::configure);
        });
    }
}
