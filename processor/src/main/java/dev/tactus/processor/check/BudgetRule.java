package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.BudgetTrait;
import java.util.Set;
import java.util.stream.Collectors;

/** A budget has a population or a queue to cap, and one in seconds stands only where runs need not repeat. */
final class BudgetRule {
    private BudgetRule() {}

    static void check(Plan plan, Problems problems) {
        // A budget on a class or bundle is for those of its systems that have something to cap.
        Set<Site> used = plan.schedule()
                .systems()
                .filter(system -> system.traits().budget() != null && system.mayBeCapped())
                .map(system -> requireNonNull(system.traits().budget()).site())
                .collect(Collectors.toSet());
        plan.members().forEach(member -> {
            BudgetTrait budget = member.traits().budget();
            if (budget != null && used.add(budget.site())) {
                problems.accept(Tag.MISPLACED
                        .at(budget.site())
                        .cause("%s has a @Budget, but neither a queue nor a @ForEach over a Population.", member)
                        .fix(fixForIdle(member)));
            } else if (budget != null
                    && member instanceof SystemMethod system
                    && system.readsWallClock()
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

    private static String fixForIdle(Member member) {
        if (!(member instanceof SystemMethod system)) {
            return "Move it to the systems that it is for.";
        }
        Trigger trigger = system.traits().place().trigger();
        return trigger != null && trigger.event() != null
                ? "Add a @Phase, so that its events can wait in a queue, or remove the @Budget."
                : "Keep the elements in a Population, which knows who has waited longest, or remove the @Budget.";
    }
}
