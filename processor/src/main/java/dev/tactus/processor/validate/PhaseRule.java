package dev.tactus.processor.validate;

import dev.tactus.Pipeline;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.function.Consumer;

/** A phase holds no systems of its own, and inherits no pipeline, since a phase has one parent. */
final class PhaseRule {
    private PhaseRule() {}

    static void check(Inventory inventory, Consumer<Problem> problems) {
        Symbols symbols = inventory.symbols();
        inventory.phases().forEach((type, phase) -> {
            UnscheduledRule.inPhase(type, symbols).forEach(problems);
            for (SourceClass parent : symbols.lineage(type)) {
                if (phase.pipeline().isEmpty()
                        && !inventory.phases().containsKey(parent)
                        && Mirror.isOn(parent, Pipeline.class)) {
                    String cause = "%s does not inherit the @Pipeline of %s, which this schedule lacks."
                            .formatted(Symbols.name(type), Symbols.name(parent));
                    problems.accept(
                            new Problem(Tag.UNSCHEDULED, Site.of(type), cause, "Give it a @Pipeline of its own."));
                }
            }
        });
    }
}
