package dev.tactus.processor.validate;

import dev.tactus.Pipeline;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;

/** A phase holds no systems of its own, and inherits no pipeline, since a phase has one parent. */
final class PhaseRule {
    private PhaseRule() {}

    static void check(Inventory inventory, Problems problems) {
        Symbols symbols = inventory.symbols();
        inventory.phases().forEach((type, phase) -> {
            UnscheduledRule.inPhase(type, symbols).forEach(problems);
            for (SourceClass parent : symbols.lineage(type)) {
                if (phase.pipeline().isEmpty()
                        && !inventory.phases().containsKey(parent)
                        && Mirror.isOn(parent, Pipeline.class)) {
                    problems.accept(Tag.UNSCHEDULED
                            .at(type)
                            .cause("%s does not inherit the @Pipeline of %s, which this schedule lacks.", type, parent)
                            .fix("Give it a @Pipeline of its own."));
                }
            }
        });
    }
}
