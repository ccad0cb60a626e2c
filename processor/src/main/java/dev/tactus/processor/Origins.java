package dev.tactus.processor;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The classes that a schedule is made of: its root, resources, systems, phases, bundles, events and states. */
final class Origins {
    private Origins() {}

    /** Their top-level classes, and those of all that they inherit from, with the root's first. */
    static List<SourceClass> of(Inventory inventory, Bindings bindings) {
        Symbols symbols = inventory.symbols();
        SourceClass root = inventory.resources().root();
        List<SourceClass> parts = new ArrayList<>(List.of(root));
        symbols.fields(root).forEach(field -> field.type().sourceClass().ifPresent(parts::add));
        inventory.items().forEach(item -> parts.add(item.type()));
        parts.addAll(inventory.phases().keySet());
        parts.addAll(inventory.machines());
        List<ClassName> named = new ArrayList<>(bindings.schedule().bundles().keySet());
        named.addAll(bindings.schedule().events().keySet());
        bindings.schedule().machines().forEach(machine -> named.addAll(machine.states()));
        named.forEach(name -> symbols.find(name).ifPresent(parts::add));
        Set<SourceClass> found = new LinkedHashSet<>(List.of(root.topLevel()));
        for (SourceClass part : parts) {
            for (SourceClass type : symbols.knownLineage(part)) {
                if (!type.isInJdk()) {
                    found.add(type.topLevel());
                }
            }
        }
        return List.copyOf(found);
    }
}
