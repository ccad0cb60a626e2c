package dev.tactus.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.tactus.States;
import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.collect.Listing;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.collect.SystemClass;
import dev.tactus.processor.collect.SystemFinder;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Constraint;
import dev.tactus.processor.source.SourceClass;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Each listed class has a system, or is taken by one. */
record NoSystemRule(Readers readers, Resources resources, Bindings bindings, Problems problems) {
    void check(List<Listing.Item> items) {
        // A class that a constraint names is reported there.
        Set<ClassName> targets = bindings.schedule()
                .constraints()
                .filter(constraint -> !constraint.optional())
                .map(Constraint::target)
                .collect(Collectors.toSet());
        items.stream()
                .filter(item -> !targets.contains(item.type().className()))
                .forEach(this::check);
    }

    /** A class that something takes is of use as it is, unless it has annotations for systems. */
    private void check(Listing.Item item) {
        SystemClass owner = item.systems();
        SourceClass type = item.type();
        if (owner == null
                || !owner.systems().isEmpty()
                || readers.finder().entryOf(type).isPresent()
                || readers.bundles().isBundle(type)) {
            return;
        }
        Optional<Mirror> trait = Annotations.traitForSystemsOn(type);
        if (!owner.arounds().isEmpty()) {
            trait.filter(unused -> readers.finder().find(type, true).systems().isEmpty())
                    .ifPresent(mirror -> problems.accept(mirror.misplaced(
                            "that class has no system, and an @Around method is none",
                            "Remove it, or move it to the phase that is wrapped.")));
        } else if ((item.named() || Mirror.isOn(type, States.class))
                && (trait.isPresent() || (item.named() && !bindings.taken().contains(type)))
                && type.kind() != SourceClass.Kind.ANNOTATION) {
            problems.accept(noSystem(type, trait.orElse(item.from())).about(Problem.systemsOf(type.className())));
        }
    }

    /** {@code reason} is the annotation that would need a system. */
    private Problem noSystem(SourceClass type, Mirror reason) {
        if (type.equals(resources.root())) {
            return Tag.NO_SYSTEM
                    .at(reason.site())
                    .cause("%s has no system of its own, so its %s holds for nothing.", type, reason.name())
                    .fix("Move it to a phase, or to a bundle of the systems that it is for.");
        }
        boolean isResource = reason.is(dev.tactus.Schedule.class)
                && !resources.instancesOf(type).isEmpty();
        return Tag.NO_SYSTEM
                .at(reason.site())
                .cause("%s is in the schedule of %s, but has no system.", type, resources.root())
                .fix(SystemFinder.ADD_SYSTEM + (isResource ? " As a mere resource, it need not be listed." : ""));
    }
}
