package dev.tactus.gradle;

import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.gradle.api.Action;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.file.FileTree;
import org.gradle.api.tasks.TaskProvider;

/**
 * The task {@code tactusUpdateLock}, which copies the lock file of each dispatcher from the reports. It declares no
 * output, since the compiles that it depends on read the same folder.
 */
final class UpdateLock implements Action<Task> {
    private final FileTree reports;
    private final File locks;

    private UpdateLock(FileTree reports, File locks) {
        this.reports = reports;
        this.locks = locks;
    }

    static void register(Project project, Compiles compiles) {
        TaskProvider<Task> update = project.getTasks().register("tactusUpdateLock", task -> {
            task.setGroup(TactusPlugin.TASK_GROUP);
            task.setDescription("Accepts the present order of every dispatcher, and writes it to the folder locks.");
            task.dependsOn(project.provider(compiles::all));
            // The configuration cache of Gradle 8 cannot load the JDK's immutable lists.
            FileTree reports = project.files(project.provider(() ->
                            compiles.all().stream().map(compiles::reportsOf).collect(toList())))
                    .getAsFileTree()
                    .matching(files -> files.include("**/*.lock"));
            task.doLast(new UpdateLock(reports, compiles.locks()));
        });
        project.getGradle().getTaskGraph().whenReady(graph -> {
            if (graph.hasTask(project.absoluteProjectPath(update.getName()))) {
                compiles.acceptOrder();
            }
        });
    }

    @Override
    public void execute(Task task) {
        Set<File> unused = new TreeSet<>();
        File[] present = locks.listFiles((folder, name) -> name.endsWith("Dispatcher.lock"));
        if (present != null) {
            Collections.addAll(unused, present);
        }
        reports.visit(report -> {
            if (!report.isDirectory()) {
                File lock = new File(locks, report.getPath().replace('/', '.'));
                try {
                    Files.createDirectories(locks.toPath());
                    Files.copy(report.getFile().toPath(), lock.toPath(), StandardCopyOption.REPLACE_EXISTING);
                } catch (IOException e) {
                    throw new UncheckedIOException("Cannot write the lock file " + lock + ".", e);
                }
                task.getLogger().lifecycle("Wrote {}", lock);
                unused.remove(lock);
            }
        });
        // Such a file stays, since this build may have left its source set out.
        for (File lock : unused) {
            task.getLogger()
                    .warn("No dispatcher of this build has the lock file {}. Delete it if its root is gone.", lock);
        }
    }
}
