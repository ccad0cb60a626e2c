package dev.tactus.processor.validate;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.HashSet;
import java.util.Set;

/** Each type in {@code exclude} leaves something out. */
final class ExclusionRule {
    private ExclusionRule() {}

    /**
     * An abstract type may stand for subtypes that only another schedule has, but not if
     * it is an event or a state.
     */
    static void check(Inventory inventory, Bindings bindings, Problems problems) {
        Mirror schedule = inventory.schedule();
        Readers readers = inventory.readers();
        Symbols symbols = inventory.symbols();
        if (!schedule.has("exclude")) {
            return;
        }
        Set<ClassName> labelsOfSystems = new HashSet<>();
        inventory.items().stream()
                .filter(item -> item.systems() != null && !item.systems().isEmpty())
                .forEach(item -> labelsOfSystems.addAll(symbols.lineageNames(item.type())));
        for (SourceClass type : schedule.types("exclude", problems)) {
            if (symbols.isPhase(type) || readers.bundles().isBundle(type)) {
                continue;
            }
            boolean isTrigger =
                    bindings.events().contains(type) || readers.states().isStateOrMachine(type);
            boolean isLabel = type.isAbstract() && !isTrigger;
            if (!isLabel
                    && !(type.isAbstract() && labelsOfSystems.contains(type.className()))
                    && !inventory.withSystems().contains(type)
                    && readers.finder().find(type, true).isEmpty()) {
                problems.accept(schedule.problem(Tag.UNKNOWN_TARGET)
                        .cause("excludes %s, which is not a phase and has no system.", type)
                        .fix("Name the class that has the systems."));
            }
        }
    }
}
