package dev.tactus.processor.validate;

import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A schedule leaves out no Kotlin function in silence for the reason that javac does not see it. */
final class HiddenFunctionRule {
    private HiddenFunctionRule() {}

    /** Looks in the classes that a schedule has, and in those of the packages that it searches. */
    static void check(Inventory inventory, Problems problems) {
        Symbols symbols = inventory.symbols();
        Set<SourceClass> listed = new LinkedHashSet<>();
        inventory.items().forEach(item -> listed.add(item.type()));
        Stream<SourceClass> searched = Listing.packagesOf(inventory.schedule()).stream()
                .flatMap(name -> symbols.compilation.classesIn(name).stream())
                .filter(SourceClass::isKotlin)
                .flatMap(SourceClass::withNested)
                .filter(type ->
                        !Annotations.isRoot(type) && !type.hiddenFunctions().isEmpty());
        for (SourceClass type :
                Stream.concat(listed.stream(), searched).distinct().toList()) {
            boolean hasEntry =
                    listed.contains(type) && !type.equals(inventory.resources().root());
            for (SourceClass owner : inventory.excludes(type) ? Set.<SourceClass>of() : symbols.lineage(type)) {
                for (SourceClass.HiddenFunction function : owner.hiddenFunctions()) {
                    refusal(owner, function, hasEntry)
                            .ifPresent(problem -> problems.accept(problem.about(Problem.systemsOf(type.className()))));
                }
            }
        }
    }

    private static Optional<Problem> refusal(SourceClass owner, SourceClass.HiddenFunction function, boolean hasEntry) {
        String name = owner.label() + "." + function.name();
        boolean isEntry = hasEntry && Annotations.isDefaultName(function.name());
        if (isEntry || HiddenFunctions.isMarked(function)) {
            return Optional.of(HiddenFunctions.needsKsp(name, function.barrier(), Site.of(owner)));
        }
        if (!function.hidesAnnotations()) {
            return Optional.empty();
        }
        return Optional.of(
                Tag.NEEDS_KSP
                        .at(owner)
                        .cause(
                                "%s %s, so only Kotlin can tell whether its annotations make it a system.",
                                name, function.barrier())
                        .fix(
                                HiddenFunctions.USE_KSP
                                        + ". If it is no system, you may instead make it private, or list the classes that have systems."));
    }
}
