package dev.tactus.gradle;

import java.io.File;
import java.util.concurrent.Callable;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.plugins.ReportingBasePlugin;
import org.gradle.api.provider.Property;
import org.gradle.api.reporting.ReportingExtension;
import org.gradle.api.specs.Specs;
import org.gradle.api.tasks.ClasspathNormalizer;
import org.gradle.api.tasks.TaskCollection;

/** Sets up the tasks of one module that run the processor. */
final class Compiles {
    private final Project project;
    private final Settings settings;
    private final Property<Boolean> acceptsOrder;

    Compiles(Project project, Settings settings) {
        this.project = project;
        this.settings = settings;
        this.acceptsOrder = project.getObjects().property(Boolean.class).convention(false);
        project.getPluginManager().apply(ReportingBasePlugin.class);
    }

    TaskCollection<Task> all() {
        return project.getTasks().matching(FrontEnd.of(project)::runsIn);
    }

    File locks() {
        return project.file("locks");
    }

    /** Each task has a folder of its own, as the build cache demands: {@code main}, {@code test}, {@code debug}. */
    File reportsOf(Task task) {
        String variant =
                task.getName().replaceFirst("^(?:compile|ksp|kapt)(.*)(?:JavaWithJavac|Java(?!c)|Kotlin)", "$1");
        String folder = variant.isEmpty() ? "main" : Character.toLowerCase(variant.charAt(0)) + variant.substring(1);
        return project.getExtensions()
                .getByType(ReportingExtension.class)
                .getBaseDirectory()
                .dir("tactus/" + folder)
                .get()
                .getAsFile();
    }

    /** Makes this build write the lock files anew, and not compare them. A whole compile leaves no old report. */
    void acceptOrder() {
        acceptsOrder.set(true);
        all().configureEach(task -> task.getOutputs().upToDateWhen(Specs.satisfyNone()));
    }

    void configure(Task task) {
        FrontEnd frontEnd = FrontEnd.of(project);
        if (frontEnd.runsIn(task)) {
            // Gradle compares only the public signatures on a class path, in any order. A schedule depends on more.
            task.getInputs()
                    .files((Callable<?>) () -> frontEnd.classPathOf(task))
                    .withPropertyName("tactus.classPath")
                    .withNormalizer(ClasspathNormalizer.class);
            frontEnd.pass(
                    task,
                    new ProcessorOptions(
                            frontEnd,
                            settings.processorOptions(),
                            acceptsOrder,
                            reportsOf(task),
                            project.fileTree(locks())));
        }
        Refusals.guard(task, frontEnd);
    }
}
