package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;

/** A schedule that makes tasks has a place to run them. */
final class TasksRule {
    private TasksRule() {}

    static void check(Plan plan, Problems problems) {
        PhaseNode resume = plan.schedule().phases().get(StandardPhases.RESUME_TASKS);
        if (resume != null && plan.members().anyMatch(resume::equals)) {
            return;
        }
        Reach.of(plan.calls()).firstUse(Value.Given.TASKS).ifPresent(use -> problems.accept(unplaced(plan, use)));
    }

    private static Problem unplaced(Plan plan, Reach.Use use) {
        Argument parameter = requireNonNull(use.parameter());
        Call taker = use.from() != null && use.from().value() instanceof Value.Instance helper
                ? helper.constructor()
                : plan.calls()
                        .filter(call -> call.arguments().contains(parameter))
                        .findFirst()
                        .orElseThrow();
        return Tag.UNPLACED
                .at(parameter.site())
                .cause(
                        "%s takes Tasks, but the schedule of %s never runs ResumeTasks, where they run.",
                        taker.description(), plan.schedule().root())
                .fix("List ResumeTasks.class in @Schedule or in the frame's @Pipeline, and do not exclude it.");
    }
}
