package dev.tactus.gradle;

import dev.tactus.runtime.internal.Version;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.gradle.api.Named;
import org.gradle.api.NamedDomainObjectCollection;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.tasks.SourceSetContainer;

/** Adds the artifacts that a module needs. */
final class Artifacts {
    static final String GROUP = "dev.tactus";
    private static final String MULTIPLATFORM = "org.jetbrains.kotlin.multiplatform";

    private Artifacts() {}

    static Dependency create(Project project, String name) {
        return project.getDependencies().create(GROUP + ":" + name + ":" + Version.NUMBER);
    }

    /** As {@code api}, since the runtime holds the base class of a dispatcher, which other modules may call. */
    static void addRuntime(Project project) {
        Consumer<String> addTo = name -> add(project, name::equals, "tactus-runtime");
        addTo.accept("api");
        project.getPluginManager().withPlugin("java", java -> {
            project.getPluginManager().apply("java-library");
            project.getExtensions()
                    .getByType(SourceSetContainer.class)
                    .matching(sources -> !sources.getName().matches("main|test"))
                    .all(sources -> addTo.accept(sources.getImplementationConfigurationName()));
        });
        forEachJvmTarget(project, target -> addTo.accept(target + "MainApi"));
    }

    static void addProcessor(Project project) {
        addIfUsed(project, FrontEnd.JAVAC, "annotationProcessor|.+AnnotationProcessor");
        // The configurations of kapt's other source sets extend this one.
        addIfUsed(project, FrontEnd.KAPT, "kapt");
        project.getPluginManager().withPlugin(FrontEnd.KSP_PLUGIN, ksp -> {
            // In a multiplatform module, KSP also serves targets that cannot run a dispatcher.
            add(
                    project,
                    name -> isForKsp(name, "") && !project.getPluginManager().hasPlugin(MULTIPLATFORM),
                    "tactus-ksp");
            forEachJvmTarget(project, target -> add(project, name -> isForKsp(name, target), "tactus-ksp"));
        });
    }

    private static boolean isForKsp(String configuration, String target) {
        String prefix = "ksp" + target;
        return configuration.regionMatches(true, 0, prefix, 0, prefix.length()) && !configuration.contains("Classpath");
    }

    private static void add(Project project, Predicate<String> configurations, String artifact) {
        project.getConfigurations().configureEach(configuration -> {
            if (configurations.test(configuration.getName())) {
                configuration.getDependencies().add(create(project, artifact));
            }
        });
    }

    /** Decides as late as it can, since a plug-in that is applied after this one may change the front end. */
    private static void addIfUsed(Project project, FrontEnd frontEnd, String configurationPattern) {
        project.getConfigurations().configureEach(configuration -> {
            if (configuration.getName().matches(configurationPattern)) {
                configuration.withDependencies(dependencies -> {
                    if (FrontEnd.of(project) == frontEnd) {
                        dependencies.add(create(project, "tactus-processor"));
                    }
                });
            }
        });
    }

    private static void forEachJvmTarget(Project project, Consumer<String> action) {
        project.getPluginManager().withPlugin(MULTIPLATFORM, kotlin -> {
            Object targets = ByName.call(project.getExtensions().getByName("kotlin"), "getTargets");
            ((NamedDomainObjectCollection<?>) targets).all(target -> {
                if (ByName.call(target, "getPlatformType").toString().matches("jvm|androidJvm")) {
                    action.accept(((Named) target).getName());
                }
            });
        });
    }
}
