package dev.tactus.processor;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The classes that a schedule is made of: its root, resources, systems, phases, bundles, events and states. */
final class Origins {
    private final Set<SourceClass> found = new LinkedHashSet<>();

    private Origins() {}

    /** Their top-level classes, and those of all that they inherit from, with the root's first. */
    static List<SourceClass> of(SourceClass root, Schedule schedule, Compilation compilation) {
        Origins origins = new Origins();
        origins.add(root);
        List.copyOf(origins.found).forEach(type -> type.properties().forEach(resource -> origins.add(resource.type())));
        Stream.concat(
                        schedule.members().map(Member::site),
                        schedule.arounds().stream().map(Around::site))
                .map(Site::element)
                .forEach(element -> {
                    if (element instanceof Declaration declaration) {
                        origins.add(declaration.topLevel());
                    }
                });
        Stream.<Collection<ClassName>>of(
                        schedule.members().map(Member::type).distinct().toList(),
                        schedule.bundles().keySet(),
                        schedule.events().keySet(),
                        schedule.machines().stream().map(Machine::type).toList(),
                        schedule.machines().stream()
                                .flatMap(machine -> machine.states().stream())
                                .toList())
                .flatMap(Collection::stream)
                .forEach(name -> compilation.find(name.canonicalName()).ifPresent(origins::add));
        return origins.found.stream().map(Declaration::topLevel).distinct().toList();
    }

    private void add(SourceType type) {
        try {
            type.sourceClass().ifPresent(this::add);
        } catch (UnresolvedType e) {
            // The schedule was read without it.
        }
    }

    private void add(SourceClass type) {
        if (!type.isInJdk() && found.add(type)) {
            type.supertypes().forEach(this::add);
        }
    }
}
