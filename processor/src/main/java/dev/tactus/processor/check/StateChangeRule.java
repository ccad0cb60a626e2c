package dev.tactus.processor.check;

import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;

/** Only what runs at a change of state takes a {@code StateChange}. */
final class StateChangeRule {
    private StateChangeRule() {}

    static void check(Plan plan, Problems problems) {
        for (Group group : plan.groups()) {
            if (!group.trigger().isStateChange()) {
                plan.calls(group).forEach(call -> check(call, group.trigger(), problems));
            }
        }
    }

    private static void check(Call call, Trigger group, Problems problems) {
        for (Argument argument : call.arguments()) {
            if (argument.value() == Value.Given.STATE_CHANGE) {
                problems.accept(Tag.INVALID_PARAMETER
                        .at(argument.site())
                        .cause("%s takes a StateChange, but runs in %s, where no state changes.", call.name(), group)
                        .fix("Give it @OnEnter or @OnExit, or ask the Dispatcher with inState."));
            }
        }
    }
}
