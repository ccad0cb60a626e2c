package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

        if (plan.hasOffThreadSystems()) {
            UncertainSystems uncertain = new UncertainSystems(plan, earlier);
            Map<SystemMethod, Footprint> footprints = Footprint.allIn(plan);
            OffThreadRule.check(footprints, uncertain).forEach(found);
            SectionRule.check(plan, footprints, uncertain).forEach(found);
            OverlapRule.check(plan, footprints, uncertain, found);
        }
        if (!Problem.anyError(earlier)) {
            StaticOrderRule.check(plan, found);
            checkSize(plan).ifPresent(found);
            if (strict) {
                StrictRule.check(plan, found);
            }
        }
        return problems;
    }

    /** Past these limits the compiler would fail in generated code, or take minutes. */
    private static Optional<Problem> checkSize(Plan plan) {
        RootType root = plan.schedule().root();
        return Limits.check(root, plan.systems().count(), "systems", Limits.SYSTEMS, Limits.SPLIT)
                .or(() -> Limits.check(root, plan.schedule().events().size(), "events", Limits.EVENTS, Limits.SPLIT));
    }
}
