package dev.tactus.processor.validate;

import dev.tactus.Chain;
import dev.tactus.EntryMethod;
import dev.tactus.InState;
import dev.tactus.Pipeline;
import dev.tactus.SerialOnly;
import dev.tactus.Shared;
import dev.tactus.States;
import dev.tactus.SystemBundle;
import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.PhaseReader;
import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceProperty;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the annotations that mean nothing where they stand, in any schedule. */
record MisplacementRule(Readers readers, Symbols symbols, Problems problems) {
    /** Checks each class that a schedule has, with its supertypes. */
    void check(Inventory inventory, Bindings bindings) {
        Set<SourceClass> all = new LinkedHashSet<>();
        inventory.items().forEach(item -> all.addAll(symbols.lineage(item.type())));
        inventory.phases().keySet().forEach(phase -> all.addAll(symbols.lineage(phase)));
        bindings.events().forEach(event -> all.addAll(symbols.lineage(event)));
        inventory.resources().entries().all().forEach(entry -> all.addAll(symbols.lineage(entry.type())));
        all.stream().filter(type -> !type.isInJdk()).forEach(this::check);
        resourceClasses(inventory).forEach(this::checkIsNoRoot);
    }

    /** The classes of resources whose members cannot be those of a root. */
    static Stream<SourceClass> resourceClasses(Inventory inventory) {
        return inventory.resources().entries().all().stream()
                .flatMap(entry -> entry.type().sourceClass().stream())
                .filter(type -> !type.isAbstract() && !inventory.resources().isOfRoot(type));
    }

    void check(SourceClass type) {
        if (type.kind() == SourceClass.Kind.ANNOTATION) {
            checkAnnotation(type);
            type.functions().stream()
                    .flatMap(MisplacementRule::marksOn)
                    .forEach(mirror -> misplaced(mirror, "that is an element of an annotation", "Remove it."));
            return;
        }
        if (symbols.isPhase(type)) {
            PhaseReader.pipeline(type, symbols, problems);
            Mirror.find(type, EntryMethod.class)
                    .ifPresent(mirror ->
                            misplaced(mirror, "that is a phase", "Move it to the class that has the method."));
            Mirror.find(type, Chain.class)
                    .filter(unused -> !readers.bundles().isBundle(type))
                    .ifPresent(mirror -> misplaced(
                            mirror, "that is a phase", "Move it to a class or bundle, or give the phase a @Pipeline."));
            marksOn(type)
                    .forEach(mirror -> misplaced(mirror, "that is a phase", "Move it to a resource, or to its class."));
        } else {
            Mirror.find(type, Pipeline.class)
                    .ifPresent(mirror -> misplaced(
                            mirror,
                            "that is not a phase",
                            "Make it an interface that extends PhaseType, or use @SystemBundle for a list."));
        }
        if (Mirror.isOn(type, States.class)) {
            readers.states().statesOf(type);
        }
        Mirror.find(type, InState.class).ifPresent(mirror -> checkState(type, mirror));
        checkMarks(type);
        Stream.concat(Stream.of(type), type.functions().stream())
                .flatMap(declaration -> declaration.annotations().stream())
                .flatMap(annotation -> annotation.declaration().stream())
                .distinct()
                .forEach(this::checkAnnotation);
    }

    /** A state lies where its machine does. Its own {@code @InState} gates only the systems that it has or passes on. */
    private void checkState(SourceClass type, Mirror inState) {
        List<SourceClass> machines = readers.states().machinesOf(type);
        if (!machines.isEmpty()
                && inState.types("value", problems).stream()
                        .anyMatch(named -> !readers.states().machinesOf(named).contains(machines.get(0)))
                && readers.finder().find(type, true).isEmpty()) {
            problems.accept(
                    inState.misplaced("that is a state", Wording.format("Move it to its machine, %s.", machines.get(0)))
                            .about(Problem.systemsOf(type.className())));
        }
    }

    /** Any type can name a list, and a root that is an annotation has its own error. */
    private void checkAnnotation(SourceClass type) {
        if (!Mirror.isOn(type, SystemBundle.class) && !Annotations.isRoot(type)) {
            Mirror.on(type)
                    .forEach(mirror -> misplaced(
                            mirror,
                            "an annotation does not pass others on",
                            "Put it on the methods or classes themselves, or on a bundle of them."));
        }
    }

    /** Those with a mark for threads. A record component's is on its field and its accessor, and one report is enough. */
    private static Stream<SourceMember> markedMembers(SourceClass type) {
        List<SourceProperty> fields = type.properties().stream()
                .filter(field -> SafetyReader.declaredOn(field).isPresent())
                .sorted(Comparator.comparing(SourceProperty::name))
                .toList();
        Stream<SourceFunction> methods = type.functions().stream()
                .filter(method -> SafetyReader.declaredOn(method).isPresent())
                .filter(method -> type.kind() != SourceClass.Kind.RECORD
                        || fields.stream().noneMatch(field -> field.name().equals(method.name())));
        return Stream.concat(fields.stream(), methods);
    }

    private void checkMarks(SourceClass type) {
        Stream.concat(Stream.of(type), markedMembers(type))
                .filter(element -> Mirror.isOn(element, Shared.class))
                .flatMap(element -> Mirror.find(element, SerialOnly.class).stream())
                .forEach(mirror -> problems.accept(mirror.problem(Tag.CONFLICT)
                        .cause("contradicts its @Shared.")
                        .fix("Keep one.")));
        checkAgreement(type, type.label(), symbols.lineage(type));
        markedMembers(type)
                .filter(member -> member instanceof SourceFunction method && !method.isAccessor())
                .flatMap(MisplacementRule::marksOn)
                .forEach(
                        mirror -> misplaced(
                                mirror,
                                "that method is not the accessor of a resource",
                                mirror.is(Shared.class)
                                        ? "Move it to the resource, or to its class."
                                        : "Move it to the resource or its class, or call Workers.checkSerial() in the method."));
        if (Annotations.isRoot(type)) {
            checkRoot(type);
        } else if (type.isFinal()) {
            checkIsNoRoot(type);
        }
    }

    private void checkRoot(SourceClass root) {
        Set<String> accessors = symbols.fields(root).stream()
                .flatMap(field -> Stream.of(field.name(), Kotlin.getterOf(field.name())))
                .collect(Collectors.toSet());
        for (Method method : symbols.methods(root)) {
            if (!method.element().isAccessor()) {
                continue;
            }
            checkAgreement(root, root.label() + "." + method.name(), method.declarations());
            if (!root.isInterface()
                    && !accessors.contains(method.name())
                    && method.element().owner().equals(root)) {
                marksOn(method.element())
                        .forEach(mirror ->
                                misplaced(mirror, "the resources of a class are its fields", "Move it to the field."));
            }
        }
    }

    /** Reports the marks on the members of a class that neither is a root nor lies above one. */
    void checkIsNoRoot(SourceClass type) {
        if (!Annotations.isRoot(type)) {
            marksForRoots(type)
                    .forEach(mirror -> misplaced(
                            mirror,
                            type.label() + " is not a root, and only a root's members are resources",
                            "Move it to the class, or to the root's member that holds it."));
        }
    }

    /** The race check at run time reads {@code @Shared} on any field. */
    static Stream<Mirror> marksForRoots(SourceClass type) {
        return markedMembers(type)
                .filter(member -> !(member instanceof SourceFunction method) || method.isAccessor())
                .flatMap(MisplacementRule::marksOn)
                .filter(mirror -> !(mirror.is(Shared.class) && mirror.element() instanceof SourceProperty));
    }

    private static Stream<Mirror> marksOn(Declaration member) {
        return Mirror.all(member, List.of(Shared.class, SerialOnly.class)).stream();
    }

    private void checkAgreement(SourceClass heir, String name, Collection<? extends Declaration> inherited) {
        List<Declaration> nearest = SafetyReader.nearest(inherited, symbols);
        if (nearest.stream().map(SafetyReader::declaredOn).distinct().count() > 1) {
            problems.accept(Tag.CONFLICT
                    .at(heir)
                    .cause("%s inherits both @Shared and @SerialOnly, from %s, and neither is nearer.", name, nearest)
                    .fix("Put the annotation that you mean on it."));
        }
    }

    private void misplaced(Mirror mirror, String reason, String fix) {
        problems.accept(mirror.misplaced(reason, fix));
    }
}
