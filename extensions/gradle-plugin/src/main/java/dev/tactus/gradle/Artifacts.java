package dev.tactus.gradle;

import dev.tactus.runtime.internal.Version;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.gradle.api.GradleException;
import org.gradle.api.Named;
import org.gradle.api.NamedDomainObjectCollection;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Dependency;
import org.gradle.api.artifacts.ExternalModuleDependency;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedComponentResult;
import org.gradle.api.tasks.SourceSetContainer;

/** Adds the artifacts that a module needs, and holds all of Tactus to the plug-in's version. */
final class Artifacts {
    private static final String GROUP = "dev.tactus";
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

    static void holdToOneVersion(Project project) {
        project.getConfigurations().configureEach(configuration -> {
            configuration.withDependencies(dependencies -> dependencies
                    .withType(ExternalModuleDependency.class)
                    .matching(dependency -> GROUP.equals(dependency.getGroup()))
                    .forEach(dependency -> giveVersion(project, dependency)));
            configuration
                    .getIncoming()
                    .afterResolve(resolved -> resolved.getResolutionResult().allComponents(Artifacts::checkVersion));
        });
    }

    private static void giveVersion(Project project, ExternalModuleDependency dependency) {
        String version = dependency.getVersion();
        if (version == null || version.isEmpty()) {
            dependency.version(constraint -> constraint.require(Version.NUMBER));
        } else if (!version.equals(Version.NUMBER)) {
            throw mismatch("%s asks for %s %s. Remove that version, and the plug-in gives its own."
                    .formatted(project, dependency.getName(), version));
        }
    }

    /** A library, or a rule of the build, can bring in a version that the module does not name. */
    private static void checkVersion(ResolvedComponentResult component) {
        if (component.getId() instanceof ModuleComponentIdentifier module
                && module.getGroup().equals(GROUP)
                && !module.getVersion().equals(Version.NUMBER)) {
            throw mismatch(("a library or a rule of the build brings in %s %s. Give the plug-in that version or,"
                            + " if it is older, depend on %s:%1$s with no version and remove any rule that forces one.")
                    .formatted(module.getModule(), module.getVersion(), GROUP));
        }
    }

    private static GradleException mismatch(String causeAndFix) {
        return new GradleException(
                "[tactus:version-mismatch] The Tactus plug-in is version " + Version.NUMBER + ", but " + causeAndFix);
    }
}
