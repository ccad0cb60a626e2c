package dev.tactus.processor.validate;

import dev.tactus.Shared;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Checks every class of a compilation once its schedules are read: for mistakes in what none of them reached, and
 * for what none runs or excludes. It keeps names, since declarations do not outlive their round.
 */
public final class ModuleValidator {
    private final Set<String> sources = new TreeSet<>();
    private final List<Usage> usages = new ArrayList<>();

    /** Notes a class that is being compiled. */
    public void add(SourceClass type) {
        sources.add(type.qualifiedName());
    }

    /** Notes what a schedule puts to use. */
    public void add(Usage usage) {
        usages.add(usage);
    }

    /** The problem of an annotation in a local or anonymous class, if it is one of ours that has no effect there. */
    public static Optional<Problem> inLocalClass(String annotation) {
        if (!Annotations.names().contains(annotation) || annotation.equals(Shared.class.getName())) {
            return Optional.empty();
        }
        boolean isRoot = annotation.equals(dev.tactus.Schedule.class.getName());
        return Optional.of((isRoot ? Tag.INVALID_ROOT : Tag.UNSCHEDULED)
                .at(Site.NONE)
                .cause(
                        "@%s has no effect here: no dispatcher can name what lies in a method, an anonymous class, an enum constant or a compact source file.",
                        annotation.substring(annotation.lastIndexOf('.') + 1))
                .fix("Move it to a class that other files can name."));
    }

    /** {@code schedulesKnown} is false for a library, and where a schedule could not be read. */
    public void report(Compilation compilation, boolean schedulesKnown, Problems problems) {
        Symbols symbols = new Symbols(compilation);
        Readers readers = Readers.of(symbols, new Bundles(symbols, problems), List.of(), Optional.empty(), problems);
        List<SourceClass> types = sources.stream()
                .flatMap(name -> compilation.find(name).stream())
                .toList();
        Set<SourceClass> extended = types.stream()
                .flatMap(type -> type.supertypes().stream())
                .flatMap(parent -> parent.sourceClass().stream())
                .collect(Collectors.toSet());
        MisplacementRule misplacements = new MisplacementRule(readers, symbols, problems);
        UnscheduledRule unscheduled = new UnscheduledRule(readers, symbols, usages, extended);
        for (SourceClass type : types) {
            try {
                misplacements.check(type);
                if (!unscheduled.is(Usage.Kind.LISTED, type) && type.kind() != SourceClass.Kind.ANNOTATION) {
                    checkUnreached(type, readers);
                }
                if (schedulesKnown && !unscheduled.isExcluded(type)) {
                    unscheduled.warn(type);
                }
            } catch (UnresolvedType e) {
                // These classes are all in source, where the compiler reports a missing type itself.
            }
        }
    }

    /** Reading a declaration reports what is wrong with it. */
    private static void checkUnreached(SourceClass type, Readers readers) {
        if (readers.symbols().isPhase(type)) {
            readers.traits().read(type, type);
        } else if (readers.bundleTraits().hasAnnotations(type)) {
            readers.bundleTraits().read(type);
        } else if (Annotations.forSystemsOn(type).isPresent()
                || type.functions().stream().anyMatch(Annotations::isMarked)) {
            readers.finder()
                    .find(type, false)
                    .systems()
                    .forEach(entry -> readers.traits().readMethod(entry.method(), type));
        }
    }
}
