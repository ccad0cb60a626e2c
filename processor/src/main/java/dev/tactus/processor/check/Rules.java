package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Every rule, in the order that its problems are reported. */
public final class Rules {
    private Rules() {}

    /** Returns all that is wrong with a plan: those of the earlier stages' problems that hold for it, and then its own. */
    public static List<Problem> check(Plan plan, List<Problem> reported, boolean strict) {
        List<Problem> earlier = Problem.unconditional(reported);
        List<Problem> problems = new ArrayList<>(earlier);
        Problems found = problems::add;
        if (earlier.size() < reported.size()) {
            UsedProblems.select(
                    plan,
                    reported.stream().filter(problem -> problem.part() != null).toList(),
                    found);
        }
        TasksRule.check(plan, found);
        OnceRule.check(plan, found);
        GateRule.check(plan, found);
        StateChangeRule.check(plan, found);
        BudgetRule.check(plan, found);

        if (plan.systems().anyMatch(SystemMethod::isOffThread)) {
            UncertainSystems uncertain = new UncertainSystems(plan, earlier);
            Map<SystemMethod, Footprint> footprints = Footprint.allIn(plan);
            OffThreadRule.check(footprints, uncertain).forEach(found);
            SectionRule.check(plan, footprints, uncertain).forEach(found);
            OverlapRule.check(plan, footprints, uncertain, found);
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
