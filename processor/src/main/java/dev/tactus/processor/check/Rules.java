package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Every rule, in the order that its problems are reported. */
public final class Rules {
    private Rules() {}

    /** {@code earlier} is what reading and sorting found. */
    public static List<Problem> check(Plan plan, List<Problem> earlier, boolean strict) {
        List<Problem> problems = new ArrayList<>();
        Consumer<Problem> found = problems::add;
        CallRule.check(plan, found);
        TasksRule.check(plan, found);
        OnceRule.check(plan, found);
        GateRule.check(plan, found);
        StateChangeRule.check(plan, found);
        BudgetRule.check(plan, found);
        SavingRule.check(plan, found);
        if (plan.systems().anyMatch(SystemMethod::isOffThread)) {
            UncertainSystems doubts = new UncertainSystems(plan, earlier);
            Footprints footprints = new Footprints(plan);
            OffThreadRule.check(footprints, doubts).forEach(found);
            SectionRule.check(plan, footprints, doubts).forEach(found);
            OverlapRule.check(plan, footprints, doubts, found);
        }
        if (!Problem.anyError(earlier)) {
            StaticOrderRule.check(plan, found);
            SizeRule.check(plan, found);
            if (strict) {
                StrictRule.check(plan, found);
            }
        }
        return problems;
    }
}
