package dev.tactus.processor.bind;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The warnings that a schedule's own declarations would cause in its dispatcher, where no user could silence them. */
final class Suppressions {
    private final Set<String> keys = new TreeSet<>();
    private final Set<ClassName> deprecated = new HashSet<>();
    private final Set<Declaration> seen = new HashSet<>();

    /** Generated code names this class or uses this member. */
    void note(Declaration declaration) {
        if (!seen.add(declaration)) {
            return;
        }
        Declaration.Deprecation deprecation = declaration.deprecation();
        if (deprecation != Declaration.Deprecation.NONE) {
            // Release 8 knows no "removal", and gives the plain warning.
            keys.add("deprecation");
            if (deprecation == Declaration.Deprecation.FOR_REMOVAL) {
                keys.add("removal");
            }
            if (declaration instanceof SourceClass type) {
                deprecated.add(type.className());
            }
        }
        if (declaration instanceof SourceClass type) {
            type.outer().ifPresent(this::note);
        }
    }

    /** Generated code may write this type. */
    void note(SourceType type) {
        for (SourceType part : type.parts()) {
            part.sourceClass().ifPresent(found -> {
                note(found);
                if (part.kind() == SourceType.Kind.CLASS
                        && part.arguments().isEmpty()
                        && !found.type().arguments().isEmpty()) {
                    keys.addAll(List.of("rawtypes", "unchecked"));
                }
            });
        }
    }

    void note(Resources.Entry resource) {
        note(resource.member());
        note(resource.type());
    }

    /** The dispatcher repeats the root's type variables, and a public one shows the runtime's classes to other modules. */
    void noteRoot(SourceClass root, boolean isPublic) {
        note(root.type());
        root.type().parts().stream()
                .filter(part -> part.kind() == SourceType.Kind.VARIABLE)
                .flatMap(variable -> variable.supertypes().stream())
                .forEach(this::note);
        if (isPublic && root.isInModule()) {
            keys.add("exports");
        }
    }

    /** Each event has a {@code fire}, and a lambda could mean either of two that take functional interfaces. */
    void noteEvents(Collection<SourceClass> events, Symbols symbols) {
        events.forEach(this::note);
        long functional = events.stream()
                .filter(event -> event.isInterface()
                        && symbols.methods(event).stream()
                                        .filter(method -> method.element().isAbstract())
                                        .count()
                                == 1)
                .count();
        if (functional > 1) {
            keys.add("overloads");
        }
    }

    Set<String> suppressions() {
        return Collections.unmodifiableSet(keys);
    }

    Set<ClassName> unimportable() {
        return Set.copyOf(deprecated);
    }
}
