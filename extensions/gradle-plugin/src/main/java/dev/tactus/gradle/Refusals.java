package dev.tactus.gradle;

import org.gradle.api.Action;
import org.gradle.api.GradleException;
import org.gradle.api.Task;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.jvm.toolchain.JavaCompiler;

/**
 * Stops a compile that the processor cannot serve. Gradle skips a task with no sources, so a module that has Kotlin's
 * plug-in and only Java still builds. The actions are classes, since Gradle 7.4 cannot cache a task that has a lambda.
 */
final class Refusals {
    private static final String KSP = "id(\"" + FrontEnd.KSP_PLUGIN + "\") version \"2.3.14\"";

    private Refusals() {}

    static void guard(Task task, FrontEnd frontEnd) {
        if (ByName.isInstance(task, "com.google.devtools.ksp.gradle.KspTaskJvm")) {
            task.doFirst(new WithMessage("[tactus:needs-ksp] This module uses KSP1, and the Tactus plug-in needs KSP2."
                    + " Put ksp.useKSP2=true into gradle.properties, or upgrade to " + KSP + "."));
        } else if (frontEnd == FrontEnd.JAVAC && task instanceof JavaCompile) {
            task.doFirst(new OnOldJdk());
        } else if (frontEnd == FrontEnd.JAVAC
                && ByName.isInstance(task, "org.jetbrains.kotlin.gradle.tasks.KotlinCompile")) {
            task.doFirst(
                    new WithMessage("[tactus:needs-ksp] This module has Kotlin sources, which Tactus reads through KSP."
                            + " Add " + KSP + ", or later, to its plugins block."));
        }
    }

    private static final class WithMessage implements Action<Task> {
        private final String message;

        WithMessage(String message) {
            this.message = message;
        }

        @Override
        public void execute(Task task) {
            throw new GradleException(message);
        }
    }

    private static final class OnOldJdk implements Action<Task> {
        @Override
        public void execute(Task task) {
            JavaCompiler compiler = ((JavaCompile) task).getJavaCompiler().getOrNull();
            int jdk = compiler == null
                    ? Runtime.version().feature()
                    : compiler.getMetadata().getLanguageVersion().asInt();
            if (jdk < 17) {
                throw new GradleException(("The Tactus processor needs JDK 17 or later, and this module's toolchain is"
                                + " JDK %d. Raise the toolchain, and set options.release = %1$d to keep the game on"
                                + " that Java.")
                        .formatted(jdk));
            }
        }
    }
}
