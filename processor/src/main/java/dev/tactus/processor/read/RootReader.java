package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Reads the type that carries {@code @Schedule}, and names its dispatcher. */
final class RootReader {
    private RootReader() {}

    static ClassName dispatcherName(TypeElement root) {
        ClassName name = ClassName.get(root);
        return ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + "Dispatcher");
    }

    static RootType read(Mirror schedule, Symbols symbols, Consumer<Problem> problems) {
        TypeElement root = (TypeElement) schedule.element();
        PackageElement home = symbols.elements.getPackageOf(root);
        boolean usable = Access.allows(root, home);
        if (!usable) {
            problems.accept(schedule.problem(
                    Tag.INVALID_ROOT,
                    "marks a private type, which its dispatcher could not name.",
                    "Make it and the classes around it package-private or public."));
        } else if (root.getKind() == ElementKind.ANNOTATION_TYPE || symbols.isPhase(root)) {
            problems.accept(schedule.problem(
                    Tag.INVALID_ROOT,
                    "marks " + (symbols.isPhase(root) ? "a phase." : "an annotation."),
                    "Move it to the class, record or interface that holds the resources."));
        }
        // An inner class has the type variables of the classes around it too.
        List<TypeVariableName> variables = new ArrayList<>();
        boolean isPublic = true;
        boolean inner = true;
        for (Element type = root; type instanceof TypeElement each; type = each.getEnclosingElement()) {
            if (inner) {
                variables.addAll(
                        0,
                        each.getTypeParameters().stream()
                                .map(TypeVariableName::get)
                                .toList());
            }
            inner &= !Symbols.isStatic(each);
            isPublic &= each.getModifiers().contains(Modifier.PUBLIC);
        }
        Set<String> neighbours = home.getEnclosedElements().stream()
                .filter(type -> type.getAnnotationMirrors().stream()
                        .noneMatch(mark ->
                                Symbols.isNamed(mark.getAnnotationType(), "dev.tactus.runtime.internal.Generated")))
                .map(type -> type.getSimpleName().toString())
                .collect(Collectors.toUnmodifiableSet());
        return new RootType(
                ClassName.get(root),
                usable ? TypeName.get(root.asType()) : ClassName.OBJECT,
                List.copyOf(variables),
                dispatcherName(root),
                isPublic,
                neighbours,
                schedule.site());
    }
}
