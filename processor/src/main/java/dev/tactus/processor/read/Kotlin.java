package dev.tactus.processor.read;

import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** What the Java stubs that kapt makes of Kotlin code mean. */
final class Kotlin {
    private Kotlin() {}

    /** Whether a class was written in Kotlin, where a property is a private field with a getter. */
    static boolean wrote(Element type) {
        return has(type, "kotlin.Metadata");
    }

    static boolean isSuspend(ExecutableElement method) {
        return method.getParameters().stream()
                .anyMatch(parameter -> Symbols.isNamed(parameter.asType(), "kotlin.coroutines.Continuation"));
    }

    /** Whether this is a companion's method that {@code @JvmStatic} has copied, annotations and all, to the class around it. */
    static boolean isCopiedToOuterClass(ExecutableElement method) {
        return !Symbols.isStatic(method) && has(method, "kotlin.jvm.JvmStatic");
    }

    private static boolean has(Element element, String annotation) {
        return element.getAnnotationMirrors().stream()
                .anyMatch(mirror -> Symbols.isNamed(mirror.getAnnotationType(), annotation));
    }
}
