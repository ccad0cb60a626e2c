package dev.tactus.processor.javac;

import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceAnnotation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What all elements have in common. */
abstract class JavacDeclaration<E extends Element> implements Declaration {
    final JavacCompilation compilation;
    final E element;
    private final String name;
    private @Nullable List<SourceAnnotation> annotations;

    JavacDeclaration(JavacCompilation compilation, E element) {
        this(compilation, element, element.getSimpleName().toString());
    }

    JavacDeclaration(JavacCompilation compilation, E element, String name) {
        this.compilation = compilation;
        this.element = element;
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Declaration> enclosing() {
        return element.getEnclosingElement() instanceof TypeElement type
                ? Optional.of(compilation.classOf(type))
                : Optional.empty();
    }

    @Override
    public List<SourceAnnotation> annotations() {
        if (annotations == null) {
            annotations = element.getAnnotationMirrors().isEmpty()
                    ? List.of()
                    : element.getAnnotationMirrors().stream()
                            .<SourceAnnotation>map(mirror -> new JavacAnnotation(compilation, mirror))
                            .toList();
        }
        return annotations;
    }

    @Override
    public Visibility visibility() {
        if (is(Modifier.PUBLIC)) {
            return Visibility.PUBLIC;
        }
        if (is(Modifier.PROTECTED)) {
            return Visibility.PROTECTED;
        }
        return is(Modifier.PRIVATE) ? Visibility.PRIVATE : Visibility.PACKAGE;
    }

    @Override
    public boolean isStatic() {
        return is(Modifier.STATIC);
    }

    @Override
    public Deprecation deprecation() {
        if (!compilation.elements.isDeprecated(element)) {
            return Deprecation.NONE;
        }
        boolean forRemoval = annotations().stream()
                .anyMatch(annotation -> annotation.qualifiedName().equals("java.lang.Deprecated")
                        && annotation.value("forRemoval").equals(true));
        return forRemoval ? Deprecation.FOR_REMOVAL : Deprecation.DEPRECATED;
    }

    @Override
    public boolean suppresses(String key) {
        for (Element each = element; each != null; each = each.getEnclosingElement()) {
            SuppressWarnings suppressed = each.getAnnotation(SuppressWarnings.class);
            if (suppressed != null && List.of(suppressed.value()).contains(key)) {
                return true;
            }
        }
        // A class file has lost the annotation, but the notes of its compile have not.
        return compilation
                .module
                .notesOn(element)
                .filter(notes -> notes.suppresses(element, key))
                .isPresent();
    }

    @Override
    public String comment() {
        return Objects.requireNonNullElse(compilation.elements.getDocComment(element), "");
    }

    final boolean is(Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    @Override
    public String toString() {
        return element.toString();
    }
}
