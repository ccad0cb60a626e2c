package dev.tactus.gradle;

import dev.tactus.runtime.internal.Version;
import org.gradle.api.GradleException;
import org.gradle.api.Project;
import org.gradle.api.artifacts.ExternalModuleDependency;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedComponentResult;

/** Holds all of Tactus to the plug-in's version. */
final class OneVersion {
    private OneVersion() {}

    static void enforce(Project project) {
        project.getConfigurations().configureEach(configuration -> {
            configuration.withDependencies(dependencies -> dependencies
                    .withType(ExternalModuleDependency.class)
                    .matching(dependency -> Artifacts.GROUP.equals(dependency.getGroup()))
                    .forEach(dependency -> giveVersion(project, dependency)));
            configuration
                    .getIncoming()
                    .afterResolve(resolved -> resolved.getResolutionResult().allComponents(OneVersion::checkVersion));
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
                && module.getGroup().equals(Artifacts.GROUP)
                && !module.getVersion().equals(Version.NUMBER)) {
            throw mismatch(("a library or a rule of the build brings in %s %s. Give the plug-in that version or,"
                            + " if it is older, depend on %s:%1$s with no version and remove any rule that forces one.")
                    .formatted(module.getModule(), module.getVersion(), Artifacts.GROUP));
        }
    }

    private static GradleException mismatch(String causeAndFix) {
        return new GradleException(
                "[tactus:version-mismatch] The Tactus plug-in is version " + Version.NUMBER + ", but " + causeAndFix);
    }
}
