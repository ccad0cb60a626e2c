package dev.tactus.gradle;

import java.util.ArrayList;
import java.util.List;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.process.CommandLineArgumentProvider;

/** A tool that runs the processor. A module has just one, since KSP and kapt read its Java too. */
enum FrontEnd {
    JAVAC {
        @Override
        boolean runsIn(Task task) {
            return task instanceof JavaCompile;
        }

        @Override
        FileCollection classPathOf(Task task) {
            return ((JavaCompile) task).getClasspath();
        }

        @Override
        void pass(Task task, CommandLineArgumentProvider options) {
            ((JavaCompile) task).getOptions().getCompilerArgumentProviders().add(options);
        }
    },

    KSP {
        @Override
        boolean runsIn(Task task) {
            return ByName.isInstance(task, "com.google.devtools.ksp.gradle.KspAATask");
        }

        @Override
        FileCollection classPathOf(Task task) {
            return (FileCollection) ByName.call(ByName.call(task, "getKspConfig"), "getLibraries");
        }

        @Override
        @SuppressWarnings("unchecked")
        void pass(Task task, CommandLineArgumentProvider options) {
            ((ListProperty<Object>) ByName.call(task, "getCommandLineArgumentProviders")).add(options);
        }
    },

    KAPT {
        @Override
        boolean runsIn(Task task) {
            return ByName.isInstance(task, "org.jetbrains.kotlin.gradle.internal.KaptTask");
        }

        @Override
        FileCollection classPathOf(Task task) {
            return (FileCollection) ByName.call(task, "getClasspath");
        }

        @Override
        @SuppressWarnings("unchecked")
        void pass(Task task, CommandLineArgumentProvider options) {
            if (task.hasProperty("annotationProcessorOptionsProviders")) {
                ((ListProperty<Object>) ByName.call(task, "getAnnotationProcessorOptionsProviders")).add(options);
            } else {
                // The older list, which Kotlin is about to remove.
                ((List<Object>) ByName.call(task, "getAnnotationProcessorOptionProviders"))
                        .add(new ArrayList<>(List.of(options)));
            }
        }
    };

    static final String KSP_PLUGIN = "com.google.devtools.ksp";
    static final String KAPT_PLUGIN = "org.jetbrains.kotlin.kapt";

    /** The answer is final only once the project has been evaluated. */
    static FrontEnd of(Project project) {
        if (project.getPluginManager().hasPlugin(KSP_PLUGIN)) {
            return KSP;
        }
        return project.getPluginManager().hasPlugin(KAPT_PLUGIN) ? KAPT : JAVAC;
    }

    abstract boolean runsIn(Task task);

    abstract FileCollection classPathOf(Task task);

    abstract void pass(Task task, CommandLineArgumentProvider options);
}
