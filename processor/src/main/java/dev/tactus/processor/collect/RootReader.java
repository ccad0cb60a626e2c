package dev.tactus.processor.collect;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeVariableName;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the type that carries {@code @Schedule}, and names its dispatcher. */
final class RootReader {
    private static final String SUFFIX = "Dispatcher";

    private RootReader() {}

    static ClassName dispatcherName(SourceClass root) {
        return ClassName.get(
                root.packageName(), String.join("_", root.className().simpleNames()) + SUFFIX);
    }

    /** A dispatcher that is yet to be written may be known by its simple name alone. */
    static boolean isDispatcherOf(SourceClass root, SourceType type) {
        String name = type.qualifiedName();
        return name.endsWith(SUFFIX)
                && (name.equals(dispatcherName(root).canonicalName())
                        || (type.kind() == SourceType.Kind.MISSING
                                && name.equals(dispatcherName(root).simpleName())));
    }

    static RootType read(Mirror schedule, Symbols symbols, Problems problems) {
        SourceClass root = (SourceClass) schedule.element();
        boolean usable = new Access(root).allows(root);
        if (!usable) {
            problems.accept(schedule.problem(Tag.INVALID_ROOT)
                    .cause("marks a private type, which its dispatcher could not name.")
                    .fix("Make it and the classes around it package-private or public."));
        } else if (root.kind() == SourceClass.Kind.ANNOTATION || symbols.isPhase(root)) {
            problems.accept(schedule.problem(Tag.INVALID_ROOT)
                    .cause("marks " + (symbols.isPhase(root) ? "a phase." : "an annotation."))
                    .fix("Move it to the class, record or interface that holds the resources."));
        }
        // An inner class has the type variables of the classes around it too.
        List<TypeVariableName> variables = new ArrayList<>();
        boolean isPublic = true;
        boolean inner = true;
        for (SourceClass each = root; each != null; each = each.outer().orElse(null)) {
            if (inner) {
                variables.addAll(0, each.typeVariables());
            }
            inner &= each.isInner();
            isPublic &= each.visibility() == Declaration.Visibility.PUBLIC;
        }
        Set<String> neighbours = symbols.compilation.classesIn(root.packageName()).stream()
                .filter(type -> !Annotations.isGenerated(type))
                .map(SourceClass::name)
                .collect(Collectors.toUnmodifiableSet());
        return new RootType(
                root.className(),
                usable ? root.type().name() : ClassName.OBJECT,
                List.copyOf(variables),
                dispatcherName(root),
                isPublic,
                neighbours,
                schedule.site());
    }
}
