package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.BudgetTrait;
import java.util.Set;
import java.util.stream.Collectors;

/** A budget has a population to cap, and one in seconds stands only where runs need not repeat. */
final class BudgetRule {
    private BudgetRule() {}

    static void check(Plan plan, Problems problems) {
        // A budget on a class or bundle is for those of its systems that walk a population.
        Set<Site> used = plan.schedule()
                .systems()
                .filter(system -> system.traits().budget() != null && mayWalkPopulation(system))
                .map(system -> requireNonNull(system.traits().budget()).site())
                .collect(Collectors.toSet());
        plan.systems().forEach(system -> {
            BudgetTrait budget = system.traits().budget();
            if (budget != null && used.add(budget.site())) {
                problems.accept(
                        Tag.MISPLACED
                                .at(budget.site())
                                .cause("%s has a @Budget, but no @ForEach over a Population.", system)
                                .fix(
                                        "Keep the elements in a Population, which knows who has waited longest, or remove the @Budget."));
            } else if (budget != null
                    && readsWallClock(system)
                    && (system.isOffThread() || plan.schedule().saving() != null)) {
                String reason =
                        system.isOffThread() ? "is " + Captions.word(system.mode()) : "its schedule is saveable";
                problems.accept(Tag.CONFLICT
                        .at(budget.site())
                        .cause("%s has a @Budget in seconds, which differs from run to run, but %s.", system, reason)
                        .fix("Give members in place of seconds."));
            }
        });
    }

    /** A parameter that lacks its value has an error of its own. */
    private static boolean mayWalkPopulation(SystemMethod system) {
        return system.call().arguments().stream()
                .map(Argument::value)
                .anyMatch(value -> value instanceof Value.Missing
                        || (value instanceof Value.Each each && each.holder().kind() == Holder.Kind.POPULATION));
    }

    static boolean readsWallClock(SystemMethod system) {
        BudgetTrait budget = system.traits().budget();
        return budget != null && budget.seconds() > 0 && mayWalkPopulation(system);
    }
}
