package dev.tactus.processor.javac;

import dev.tactus.processor.declare.Annotations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Tells which classes have one of our annotations: on them, in them, or in a class that they inherit from. */
final class AnnotationFinder {
    private final Map<TypeElement, Boolean> known = new HashMap<>();

    boolean foundIn(Element element) {
        if (!(element instanceof TypeElement type)) {
            return hasOwn(element)
                    || (element instanceof ExecutableElement method && foundInAny(method.getParameters()));
        }
        // The early false ends the recursion where a nested class extends its outer class.
        Boolean answer = known.putIfAbsent(type, false);
        if (answer == null) {
            answer = !type.getQualifiedName().toString().startsWith("java.")
                    && (hasOwn(type) || foundInAny(type.getEnclosedElements()) || foundInAny(parentsOf(type)));
            known.put(type, answer);
        }
        return answer;
    }

    private boolean foundInAny(List<? extends Element> elements) {
        return elements.stream().anyMatch(this::foundIn);
    }

    private static List<Element> parentsOf(TypeElement type) {
        return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .filter(parent -> parent.getKind() == TypeKind.DECLARED)
                .map(parent -> ((DeclaredType) parent).asElement())
                .toList();
    }

    private static boolean hasOwn(Element element) {
        return element.getAnnotationMirrors().stream()
                .anyMatch(mirror ->
                        Annotations.names().contains(mirror.getAnnotationType().toString()));
    }
}
