package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.States;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** What a schedule's {@code exclude} leaves out. It keeps names, which outlive their round. */
final class Exclusions {
    private final Set<ClassName> exact = new HashSet<>();
    private final Set<ClassName> labels = new HashSet<>();

    Exclusions(Mirror schedule, Reading reading) {
        for (SourceClass type : reading.bundles().expand(schedule, "exclude").keySet()) {
            exact.add(type.className());
            if (type.isAbstract() && !reading.symbols().isPhase(type)) {
                labels.add(type.className());
            }
        }
    }

    /**
     * Reports what it names in vain. An abstract type may stand for subtypes that only another schedule has, but not if
     * it is an event or a state.
     */
    static void check(Mirror schedule, Reading reading, Inventory inventory, Set<ClassName> labelsOfSystems) {
        for (SourceClass type : schedule.types("exclude", reading.problems())) {
            if (reading.symbols().isPhase(type) || reading.bundles().isBundle(type)) {
                continue;
            }
            boolean isTrigger = inventory.events().contains(type)
                    || Mirror.isOn(type, States.class)
                    || !reading.states().machinesOf(type).isEmpty();
            boolean isLabel = type.isAbstract() && !isTrigger;
            if (!isLabel
                    && !(type.isAbstract() && labelsOfSystems.contains(type.className()))
                    && !inventory.hasSystems(type)
                    && reading.finder().find(type, true).isEmpty()) {
                reading.problems()
                        .accept(schedule.problem(
                                Tag.UNKNOWN_TARGET,
                                "excludes " + Symbols.name(type) + ", which is not a phase and has no system.",
                                "Name the class that has the systems."));
            }
        }
    }

    /** Whether it names this phase or bundle, or a bundle around it. */
    boolean names(ClassName type) {
        return exact.contains(type);
    }

    /** {@code lineage} is the class and its supertypes. */
    boolean excludesClass(ClassName type, Set<ClassName> lineage) {
        return exact.contains(type) || !Collections.disjoint(labels, lineage);
    }
}
