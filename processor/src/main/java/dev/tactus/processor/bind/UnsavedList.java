package dev.tactus.processor.bind;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The types that a saveable schedule leaves out on purpose. */
final class UnsavedList {
    private final Mirror schedule;
    private final Symbols symbols;
    private final Resources resources;
    private final List<SourceType> listed = new ArrayList<>();

    UnsavedList(Inventory inventory) {
        schedule = inventory.schedule();
        symbols = inventory.symbols();
        resources = inventory.resources();
        for (Object value : schedule.values("unsaved")) {
            schedule.asClass(value);
            listed.add(((SourceType) value).erasure());
        }
    }

    boolean has(SourceType type) {
        SourceType erasure = type.erasure();
        return type.kind() != SourceType.Kind.MISSING
                && listed.stream()
                        .anyMatch(each -> erasure.isSame(each) || (!type.isPrimitive() && erasure.isSubtypeOf(each)));
    }

    /** Whether a type is {@code Saveable}, and not listed. */
    boolean leavesSaveable(SourceType type) {
        return !has(type) && symbols.isSubclass(type, RuntimeNames.SAVEABLE);
    }

    /** Whether a value of a type needs no saving: it is listed, or a dispatcher, {@code Workers} or {@code GameLoop}. */
    boolean excuses(SourceType type) {
        // A clean build has yet to write its dispatchers.
        return type.kind() == SourceType.Kind.MISSING
                ? type.qualifiedName().endsWith("Dispatcher")
                : has(type)
                        || type.sourceClass().stream()
                                .flatMap(found -> symbols.knownLineage(found).stream())
                                .map(SourceClass::qualifiedName)
                                .anyMatch(
                                        List.of(RuntimeNames.DISPATCHER, RuntimeNames.WORKERS, RuntimeNames.GAME_LOOP)
                                                ::contains);
    }

    /** The listed types that an object of one of these classes could have, which the dispatcher must name. */
    List<TypeName> relatedTo(Collection<SourceClass> classes, Problems problems) {
        List<SourceType> related = listed.stream()
                .filter(type -> type.sourceClass().isPresent())
                .filter(type -> classes.stream().anyMatch(each -> mayBeBoth(each, type)))
                .toList();
        related.forEach(type -> resources.access.require(type.sourceClass().orElseThrow(), problems));
        return related.stream().map(SourceType::name).toList();
    }

    /** Unless one extends the other it takes a third class, which counts only if the dispatcher can name the type. */
    private boolean mayBeBoth(SourceClass first, SourceType second) {
        SourceType type = first.type().erasure();
        SourceClass other = second.sourceClass().orElseThrow();
        return type.isSubtypeOf(second)
                || second.isSubtypeOf(type)
                || ((first.isInterface() || other.isInterface())
                        && !first.isFinal()
                        && !other.isFinal()
                        && !second.qualifiedName().equals(RuntimeNames.TASKS)
                        && resources.access.allows(second));
    }

    /** The error for what a save would forget, whose last fix is to list this type. */
    Problem forgotten(Site site, String cause, String fix, SourceType type) {
        return Tag.UNSAVEABLE
                .at(site)
                .cause(cause)
                .fix("%s, or add %s.class to the unsaved list of @Schedule.", fix, type.erasure())
                .orAt(List.of(schedule.site()));
    }
}
