package dev.tactus.processor.bind;

import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.Engine;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The dispatcher builds no instance of a class that the game plainly has one of, so that no system runs on a blank copy. */
record DuplicateInstanceRule(Inventory inventory, Symbols symbols, Resources resources) {
    DuplicateInstanceRule(Inventory inventory) {
        this(inventory, inventory.symbols(), inventory.resources());
    }

    /** Refuses what is never built: a class that the root hides, a subclass of the root, and an engine's system. */
    Optional<Problem> checkClass(SourceClass type) {
        for (Resources.Hidden hidden : resources.hidden()) {
            if (hidden.type().hasClass(held -> symbols.knownLineage(held).contains(type))) {
                return Optional.of(Tag.INACCESSIBLE
                        .at(hidden.member())
                        .cause(
                                "%s is the instance of %s to run on, but the dispatcher cannot read it.",
                                hidden.member(), type)
                        .fix(hidden.fix()));
            }
        }
        for (SourceClass parent : symbols.lineage(type)) {
            String host = Engine.withBase(parent).map(Engine::host).orElse(null);
            if (host != null) {
                String name = Wording.decapitalize(host.substring("Scheduled".length()));
                String supply = resources.named(name).isPresent()
                        ? Wording.format("Declare %s.%s as one.", resources.root(), name)
                        : resources.fixToAdd(host, name);
                String fix = "Let a %s, from the engine's adapter, host it. %s".formatted(host, supply);
                return refuse(type, type.label() + " outside its engine", fix);
            } else if (parent.equals(resources.root())) {
                return refuse(
                        type,
                        type.label() + " as a second root",
                        "Move its own systems to the root or to a class that takes the root, or move @Schedule to it.");
            }
        }
        return Optional.empty();
    }

    /** Refuses a class that holds state, if the root reaches one, or the class keeps one. */
    Optional<Problem> checkState(SourceClass type, SourceFunction constructor) {
        List<SourceType> given = constructor.signature().parameters();
        if (!symbols.fieldGraph.hasFields(type.type())
                || symbols.fieldGraph.stateFields(type, given).noneMatch(SourceProperty::isInstanceField)) {
            return Optional.empty();
        }
        // A constructor that takes something may be how its instance joins the game's others, as a listener does.
        return holderOf(type)
                .or(() -> given.isEmpty() ? holderOfSupertype(type) : Optional.empty())
                .or(() -> staticHolderIn(type))
                .flatMap(holder -> refuse(
                        type, Wording.format("a second %s, beside what %s holds", type, holder), fix(type, holder)));
    }

    private Optional<SourceMember> holderOf(SourceClass type) {
        return Optional.ofNullable(
                symbols.fieldGraph.holdersByLineage(resources.root()).get(type));
    }

    private Optional<SourceMember> holderOfSupertype(SourceClass type) {
        for (SourceClass parent : symbols.lineage(type)) {
            Optional<SourceMember> holder = parent.isInterface()
                    ? resources.instancesOf(parent).stream()
                            .filter(entry -> entry.type().sourceClass().equals(Optional.of(parent)))
                            .map(Resources.Entry::member)
                            .findFirst()
                    : Optional.ofNullable(
                            symbols.fieldGraph.reachedFrom(resources.root()).get(parent));
            if (holder.isPresent()
                    && !parent.isInJdk()
                    && !parent.qualifiedName().startsWith(RuntimeNames.PACKAGE)) {
                return holder;
            }
        }
        return Optional.empty();
    }

    /** The field may lie in a nested class, such as a lazy holder or a Kotlin companion. */
    private Optional<SourceMember> staticHolderIn(SourceClass type) {
        return type.withNested()
                .flatMap(owner -> owner.properties().stream())
                .filter(field -> field.isStored()
                        && !field.isInstanceField()
                        && symbols.fieldGraph.classesIn(field.type()).contains(type))
                .map(SourceMember.class::cast)
                .min(Comparator.comparing(Declaration::label));
    }

    private String fix(SourceClass type, SourceMember holder) {
        String name = type.label();
        if (!holdsOne(holder, type)) {
            return "To run on each, make the method static and give it a @ForEach %s. To run on one, make that a resource."
                    .formatted(name);
        }
        return resources.isOfRoot(holder)
                ? Wording.format("Declare %s as %s.", holder, name)
                : "Give the root that same object. " + resources.fixToAdd(name, Wording.decapitalize(type.name()));
    }

    /** Whether a member is an object of the class itself, and no collection of them. */
    private boolean holdsOne(SourceMember holder, SourceClass type) {
        return holder.valueType().hasClass(held -> symbols.lineage(type).contains(held) || symbols.isBelow(held, type));
    }

    private Optional<Problem> refuse(SourceClass type, String what, String fix) {
        return Optional.of(Tag.NO_INSTANCE
                .at(type)
                .cause("The dispatcher of %s would build %s.", resources.root(), what)
                .fix(fix));
    }

    /** Refuses a handler or condition that expects to run on an event or an element. An event may yet take its place. */
    Optional<Problem> checkReceiver(CallRequest request) {
        SourceClass type = request.owner();
        if (request.role() == CallRequest.Role.SYSTEM
                && request.event().equals(Optional.of(type))
                && !EventParameters.takes(request.function().signature(), type.type())
                && symbols.fieldGraph.hasFields(type.type())) {
            String name = type.label();
            return Optional.of(Tag.NO_INSTANCE
                    .at(request.site())
                    .cause(
                            "%s would run on a blank %s that the dispatcher builds, and not on its event.",
                            request.function(), name)
                    .fix("Make it static, and take the %s as a parameter.", name));
        }
        if (request.role() != CallRequest.Role.CONDITION
                || inventory.withSystems().contains(type)
                || !(type.isAbstract() || symbols.fieldGraph.hasFields(type.type()))) {
            return Optional.empty();
        }
        Problem.Draft start = Tag.INVALID_CONDITION.at(request.site()).cause("This condition is a method of ");
        if (inventory.events().contains(type)) {
            return Optional.of(start.cause("the event %s, but there is no such event to ask when it is tested.", type)
                    .fix("Put it on a handler of that event that has no queue, or test the event in the system."));
        }
        return holderOf(type)
                .filter(holder -> !holdsOne(holder, type) && resources.isOfRoot(holder))
                .map(holder -> start.cause(
                                "%s, an element of %s, but a condition never gates one element.", type, holder)
                        .fix("Test the element in the system."));
    }
}
