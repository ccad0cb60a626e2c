package dev.tactus.processor.check;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.function.Consumer;

/** A schedule that makes tasks has a place to run them. */
final class TasksRule {
    private TasksRule() {}

    static void check(Plan plan, Consumer<Problem> problems) {
        PhaseNode resume = plan.schedule().phases().get(StandardPhases.RESUME_TASKS);
        if (resume != null && plan.groups().stream().flatMap(Group::members).anyMatch(resume::equals)) {
            return;
        }
        plan.calls()
                .flatMap(Call::withConstructors)
                .flatMap(
                        call -> call.arguments().stream()
                                .filter(argument -> argument.value() == Value.Given.TASKS)
                                .map(
                                        argument -> new Problem(
                                                Tag.UNPLACED,
                                                argument.site(),
                                                "%s takes Tasks, but the schedule of %s never runs ResumeTasks, where they run."
                                                        .formatted(
                                                                call.description(),
                                                                Wording.name(plan.schedule()
                                                                        .root()
                                                                        .name())),
                                                "List ResumeTasks.class in @Schedule or in the frame's @Pipeline, and do not exclude it.")))
                .findFirst()
                .ifPresent(problems);
    }
}
