package dev.tactus.gradle;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gradle.api.Action;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.execution.TaskExecutionGraph;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.ExtraPropertiesExtension;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.TaskCollection;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.logging.TestExceptionFormat;
import org.gradle.process.CommandLineArgumentProvider;
import org.gradle.process.JavaForkOptions;

/** Gives the race check's agent to a build's own tasks, which so keep their filters, arguments and frameworks. */
final class RaceCheck {
    private static final String TASK = "tactusRaceCheck";
    private static final String OPTIONS = "tactusRaceCheckOptions";

    private RaceCheck() {}

    static void register(Project project, Settings settings) {
        TaskCollection<Test> tests = project.getTasks().withType(Test.class);
        project.getTasks().register(TASK, task -> {
            task.setGroup(TactusPlugin.TASK_GROUP);
            task.setDescription("Runs the tests under the race check.");
            task.dependsOn(tests);
            task.doLast(new WarnIfUntested(project.files(project.provider(
                    () -> tests.stream().map(Test::getTestClassesDirs).collect(toList())))));
        });
        project.getGradle().getTaskGraph().whenReady(graph -> {
            boolean everywhere = settings.checksRaces();
            // The tasks of every module, since a launcher seldom has systems, or the plug-in.
            for (Task task : graph.getAllTasks()) {
                if (task instanceof Test test
                        && (everywhere || graph.hasTask(test.getProject().absoluteProjectPath(TASK)))) {
                    attach(test, List.of()).addAll(ignoresFor(test, project, settings));
                    // By default Gradle shows only the class of an error, and the report is in its message.
                    test.getTestLogging().setExceptionFormat(TestExceptionFormat.FULL);
                } else if (everywhere
                        && task instanceof JavaExec run
                        && run.getName().matches("run|run[A-Z].*|.+Run")) {
                    attach(run, List.of("warn")).addAll(ignoresFor(run, project, settings));
                }
            }
        });
    }

    /** What a module ignores holds wherever its code runs, and nowhere else. */
    private static List<String> ignoresFor(Task task, Project module, Settings settings) {
        List<String> names = settings.ignoredByRaceCheck();
        return !names.isEmpty() && dependsOn(task, module, new HashSet<>())
                ? names.stream().map(name -> "ignore=" + name).toList()
                : List.of();
    }

    private static boolean dependsOn(Task task, Project module, Set<Task> seen) {
        TaskExecutionGraph graph = module.getGradle().getTaskGraph();
        return task.getProject().equals(module)
                || (seen.add(task)
                        && graph.hasTask(task)
                        && graph.getDependencies(task).stream().anyMatch(each -> dependsOn(each, module, seen)));
    }

    /**
     * Returns the agent's options, which are open to additions. Several modules may ask, each from a class loader of
     * its own. They share one agent, through this plain list.
     */
    @SuppressWarnings("unchecked")
    private static <T extends Task & JavaForkOptions> List<String> attach(T task, List<String> mode) {
        ExtraPropertiesExtension extra = task.getExtensions().getExtraProperties();
        List<String> options = extra.has(OPTIONS) ? (List<String>) extra.get(OPTIONS) : null;
        if (options == null) {
            options = new ArrayList<>(mode);
            extra.set(OPTIONS, options);
            Project project = task.getProject();
            FileCollection jar = project.getConfigurations()
                    .detachedConfiguration(Artifacts.create(project, "tactus-race-check"))
                    .setTransitive(false);
            task.getJvmArgumentProviders().add(new Agent(jar, options));
        }
        return options;
    }

    static final class Agent implements CommandLineArgumentProvider {
        private final FileCollection jar;
        private final List<String> options;

        Agent(FileCollection jar, List<String> options) {
            this.jar = jar;
            this.options = options;
        }

        @Classpath
        public FileCollection getJar() {
            return jar;
        }

        @Input
        public List<String> getOptions() {
            return options;
        }

        @Override
        public Iterable<String> asArguments() {
            return List.of("-javaagent:" + jar.getSingleFile() + "=" + String.join(",", options));
        }
    }

    private static final class WarnIfUntested implements Action<Task> {
        private final FileCollection testClasses;

        WarnIfUntested(FileCollection testClasses) {
            this.testClasses = testClasses;
        }

        @Override
        public void execute(Task task) {
            if (testClasses.getAsFileTree().isEmpty()) {
                task.getLogger()
                        .warn(
                                "[tactus:unchecked] {} found no tests. Write one that plays some frames,"
                                        + " or play the game with: gradle run -Ptactus.raceCheck",
                                task.getPath());
            }
        }
    }
}
