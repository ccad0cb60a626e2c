package dev.tactus.processor.declare;

import dev.tactus.processor.collect.Exclusions;
import dev.tactus.processor.collect.Linker;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.collect.SystemFinder;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Refuses the Kotlin functions that javac does not see, and that a schedule would otherwise leave out in silence. */
public final class HiddenFunctions {
    private HiddenFunctions() {}

    /** Looks in the classes that a schedule has, and in those of the packages that it searches. */
    public static void check(Mirror schedule, List<Listing.Item> items, Exclusions exclusions, Readers reading) {
        Symbols symbols = reading.symbols();
        SourceClass root = (SourceClass) schedule.element();
        Stream<SourceClass> searched = Listing.packagesOf(schedule).stream()
                .flatMap(name -> symbols.compilation.classesIn(name).stream())
                .filter(SourceClass::isKotlin)
                .flatMap(SourceClass::withNested)
                .filter(type -> !Annotations.isRoot(type) && !type.unseen().isEmpty());
        List<SourceClass> listed = items.stream().map(Listing.Item::type).toList();
        Stream.concat(listed.stream(), searched)
                .distinct()
                .filter(type -> !exclusions.excludes(type, symbols))
                .forEach(type -> check(type, listed.contains(type) && !type.equals(root), symbols, reading.problems()));
    }

    private static void check(SourceClass type, boolean hasEntry, Symbols symbols, Consumer<Problem> problems) {
        for (SourceClass owner : symbols.lineage(type)) {
            for (SourceClass.Unseen function : owner.unseen()) {
                refusal(owner, function, hasEntry)
                        .map(problem -> problem.about(Problem.systemsOf(type.className())))
                        .ifPresent(problems);
            }
        }
    }

    /** Another constructor must not be called in the place of one that only Kotlin can call. */
    public static Optional<Problem> refuseConstructor(SourceClass type) {
        return type.unseen().stream()
                .filter(function -> function.name().equals(Call.CONSTRUCTOR))
                .findFirst()
                .map(function ->
                        Linker.needsKsp("The constructor of " + Symbols.name(type), function.barrier(), Site.of(type)));
    }

    /** The error of an annotation that means such a function. */
    public static Optional<Problem> refuseNamed(
            Set<SourceClass> lineage, Predicate<SourceClass.Unseen> meant, Site site) {
        return lineage.stream()
                .flatMap(owner -> owner.unseen().stream()
                        .filter(meant)
                        .map(function ->
                                Linker.needsKsp(Symbols.name(owner) + "." + function.name(), function.barrier(), site)))
                .findFirst();
    }

    public static boolean isMarked(SourceClass.Unseen function) {
        return function.annotations().stream().anyMatch(Annotations.names()::contains);
    }

    private static Optional<Problem> refusal(SourceClass owner, SourceClass.Unseen function, boolean hasEntry) {
        String name = Symbols.name(owner) + "." + function.name();
        boolean isEntry = hasEntry && SystemFinder.isDefaultName(function.name());
        if (isEntry || isMarked(function)) {
            return Optional.of(Linker.needsKsp(name, function.barrier(), Site.of(owner)));
        }
        if (!function.hidesAnnotations()) {
            return Optional.empty();
        }
        return Optional.of(
                new Problem(
                        Tag.NEEDS_KSP,
                        Site.of(owner),
                        "%s %s, so only Kotlin can tell whether its annotations make it a system."
                                .formatted(name, function.barrier()),
                        Linker.USE_KSP
                                + ". If it is no system, you may instead make it private, or list the classes that have systems."));
    }
}
