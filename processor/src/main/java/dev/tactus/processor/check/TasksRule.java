package dev.tactus.processor.check;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.stream.Stream;

/** A schedule that makes tasks has a place to run them. */
final class TasksRule {
    private TasksRule() {}

    static Stream<Problem> check(Plan plan) {
        if (plan.groups().stream()
                .flatMap(Group::members)
                .anyMatch(member -> member.type().equals(StandardPhases.RESUME_TASKS))) {
            return Stream.empty();
        }
        return plan.systems()
                .filter(system -> system.calls().anyMatch(call -> call.takes(Value.Given.TASKS)))
                .limit(1)
                .map(system -> new Problem(
                        Tag.UNPLACED,
                        system.site(),
                        "%s takes Tasks, but the schedule of %s never runs ResumeTasks, where they run."
                                .formatted(
                                        system.name(),
                                        Wording.name(plan.schedule().root().name())),
                        "List ResumeTasks.class in @Schedule or in the frame's @Pipeline, and do not exclude it."));
    }
}
