package dev.tactus.processor.validate;

import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.model.problem.Problems;

/** Runs the rules on one schedule's declarations and bindings, also on those that come from a jar. */
public final class Validator {
    private Validator() {}

    /** Returns what the schedule puts to use, for the rules on the whole module. */
    public static Usage validate(Inventory inventory, Bindings bindings, Problems problems) {
        HiddenFunctionRule.check(inventory, problems);
        ExclusionRule.check(inventory, bindings, problems);
        new MisplacementRule(inventory.readers(), inventory.symbols(), problems).check(inventory, bindings);
        new NoSystemRule(inventory.readers(), inventory.resources(), bindings, problems).check(inventory.items());
        PhaseRule.check(inventory, problems);
        return new Usage(inventory, bindings);
    }
}
