package dev.tactus.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.tactus.Pipeline;
import dev.tactus.States;
import dev.tactus.processor.bind.CallBinder;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.collect.SystemClass;
import dev.tactus.processor.collect.SystemFinder;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Constraint;
import dev.tactus.processor.source.SourceClass;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that all that a schedule lists, excludes or takes has an effect, also what comes from a jar. */
public final class Validator {
    private final Mirror schedule;
    private final Readers reading;
    private final Symbols symbols;
    private final Resources resources;
    private final Inventory inventory;

    public Validator(Mirror schedule, Readers reading, Resources resources, Inventory inventory) {
        this.schedule = schedule;
        this.reading = reading;
        this.symbols = reading.symbols();
        this.resources = resources;
        this.inventory = inventory;
    }

    public void check(List<Listing.Item> items, CallBinder calls, List<Member> members, Usage coverage) {
        checkExclusions(items);

        // A class that a constraint names is reported there.
        Set<ClassName> targets = members.stream()
                .flatMap(member -> member.traits().constraints().stream())
                .filter(constraint -> !constraint.optional())
                .map(Constraint::target)
                .collect(Collectors.toSet());
        items.stream()
                .filter(item -> !targets.contains(item.type().className()))
                .forEach(item -> checkHasSystem(item, calls));

        MisplacementRule misplacements = new MisplacementRule(reading);
        Stream.of(
                        items.stream().map(Listing.Item::type),
                        inventory.phases().stream().map(Inventory.PhaseEntry::type),
                        inventory.events().stream(),
                        resourceClasses())
                .flatMap(types -> types)
                .flatMap(type -> symbols.lineage(type).stream())
                .distinct()
                .filter(type -> !type.packageName().startsWith("java."))
                .forEach(misplacements::check);
        resourceClasses()
                .filter(type ->
                        !type.isAbstract() && !symbols.lineage(resources.root()).contains(type))
                .forEach(type -> {
                    misplacements.checkIsNoRoot(type);
                    coverage.markResource(type);
                });
        inventory
                .phases()
                .forEach(phase -> UnscheduledRule.inPhase(phase.type(), symbols).forEach(reading.problems()));
        checkInheritedPipelines();
    }

    /**
     * Reports what {@code exclude} names in vain. An abstract type may stand for subtypes that only another schedule has, but not if
     * it is an event or a state.
     */
    private void checkExclusions(List<Listing.Item> items) {
        Set<ClassName> labelsOfSystems = new HashSet<>();
        items.stream()
                .filter(item -> item.systems() != null && !item.systems().isEmpty())
                .forEach(item -> labelsOfSystems.addAll(symbols.lineageNames(item.type())));
        for (SourceClass type : schedule.types("exclude", reading.problems())) {
            if (symbols.isPhase(type) || reading.bundles().isBundle(type)) {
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

    /** A phase has one parent, so a pipeline is not inherited. */
    private void checkInheritedPipelines() {

        for (Inventory.PhaseEntry phase : inventory.phases()) {
            symbols.lineage(phase.type()).stream()
                    .filter(parent -> phase.pipeline().isEmpty()
                            && !inventory.hasPhase(parent)
                            && Mirror.isOn(parent, Pipeline.class))
                    .forEach(parent -> reading.problems()
                            .accept(new Problem(
                                    Tag.UNSCHEDULED,
                                    Site.of(phase.type()),
                                    "%s does not inherit the @Pipeline of %s, which this schedule lacks."
                                            .formatted(Symbols.name(phase.type()), Symbols.name(parent)),
                                    "Give it a @Pipeline of its own.")));
        }
    }

    private Stream<SourceClass> resourceClasses() {
        return resources.entries().all().stream()
                .flatMap(entry -> entry.type().sourceClass().stream())
                .distinct();
    }

    /** One that something takes is of use as it is, unless it has annotations for systems. */
    private void checkHasSystem(Listing.Item item, CallBinder calls) {
        SystemClass owner = item.systems();
        SourceClass type = item.type();
        if (owner == null
                || !owner.systems().isEmpty()
                || reading.finder().entryOf(type).isPresent()
                || reading.bundles().isBundle(type)) {
            return;
        }
        Optional<Mirror> trait = Annotations.traitForSystemsOn(type);
        if (!owner.arounds().isEmpty()) {
            trait.filter(unused -> reading.finder().find(type, true).systems().isEmpty())
                    .ifPresent(mirror -> reading.problems()
                            .accept(mirror.problem(
                                    Tag.MISPLACED,
                                    "has no meaning, since that class has no system, and an @Around method is none.",
                                    "Remove it, or move it to the phase that is wrapped.")));
        } else if ((item.named() || Mirror.isOn(type, States.class))
                && (trait.isPresent() || (item.named() && !calls.isTaken(type)))
                && type.kind() != SourceClass.Kind.ANNOTATION) {
            reading.problems()
                    .accept(noSystem(type, trait.orElse(item.from())).about(Problem.systemsOf(type.className())));
        }
    }

    /** {@code reason} is the annotation that would need a system. */
    private Problem noSystem(SourceClass type, Mirror reason) {
        if (type.equals(resources.root())) {
            return new Problem(
                    Tag.NO_SYSTEM,
                    reason.site(),
                    "%s has no system of its own, so its %s holds for nothing."
                            .formatted(Symbols.name(type), reason.name()),
                    "Move it to a phase, or to a bundle of the systems that it is for.");
        }
        return new Problem(
                Tag.NO_SYSTEM,
                reason.site(),
                "%s is in the schedule of %s, but has no system."
                        .formatted(Symbols.name(type), Symbols.name(resources.root())),
                SystemFinder.ADD_SYSTEM);
    }
}
