package dev.tactus.processor.check;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Trigger;
import java.util.stream.Stream;

/** No events queue up for start-up, which is over before the first of them. */
final class QueueRule {
    private QueueRule() {}

    static Stream<Problem> check(Plan plan) {
        return plan.groups().stream()
                .filter(group -> group.trigger().kind() == Trigger.Kind.STARTUP)
                .flatMap(Group::systems)
                .filter(system -> system.queuedEvent() != null)
                .map(system -> new Problem(
                        Tag.CONFLICT,
                        system.traits().place().site(),
                        system.name() + " queues events for start-up, which runs once, so they would wait for ever.",
                        "Remove its @Phase to handle them at once, or name a phase of the frame."));
    }
}
