package dev.tactus.processor.check;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.util.function.Consumer;

/** Only what runs at a change of state takes a {@code StateChange}. */
final class StateChangeRule {
    private StateChangeRule() {}

    static void check(Plan plan, Consumer<Problem> problems) {
        for (Group group : plan.groups()) {
            Trigger.Kind kind = group.trigger().kind();
            if (kind != Trigger.Kind.ENTER && kind != Trigger.Kind.EXIT) {
                plan.calls(group)
                        .forEach(call -> call.arguments().stream()
                                .filter(argument -> argument.value() == Value.Given.STATE_CHANGE)
                                .forEach(argument -> problems.accept(new Problem(
                                        Tag.INVALID_PARAMETER,
                                        argument.site(),
                                        "%s takes a StateChange, but runs in %s, where no state changes."
                                                .formatted(
                                                        call.name(),
                                                        group.trigger().name()),
                                        "Give it @OnEnter or @OnExit, or ask the Dispatcher with inState."))));
            }
        }
    }
}
