package dev.tactus.processor.check;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Limits;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Traits;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A schedule must fit a class file: past these limits the compiler would fail in generated code, or take minutes. */
final class SizeRule {
    private SizeRule() {}

    static void check(Plan plan, Consumer<Problem> problems) {
        Schedule schedule = plan.schedule();
        passed(schedule, plan.systems().count(), "systems", Limits.SYSTEMS)
                .or(() -> passed(schedule, schedule.events().size(), "events", Limits.EVENTS))
                .or(() -> passed(
                        schedule,
                        parts(plan),
                        "parts (instances, resources, toggles, timers, queues and jobs)",
                        Limits.PARTS))
                .ifPresent(problems);
    }

    private static Optional<Problem> passed(Schedule schedule, long count, String what, int limit) {
        return count <= limit
                ? Optional.empty()
                : Optional.of(Limits.passed(
                        schedule.root().site(),
                        "%s has %s %s".formatted(schedule.title(), Wording.number(count), what),
                        limit,
                        "Split it into several schedules, and run the dispatcher of one from a system of another."));
    }

    /** What needs an inner class as well as a field counts for more than one. */
    private static long parts(Plan plan) {
        long parts = plan.calls()
                        .flatMap(Call::values)
                        .filter(value -> value instanceof Value.Resource || value instanceof Value.Instance)
                        .distinct()
                        .count()
                + 3L * plan.schedule().events().size();
        List<Integer> wrapped = new ArrayList<>();
        for (Group group : plan.groups()) {
            parts += group.members()
                    .mapToInt(member -> parts(member, plan.schedule()))
                    .sum();
            group.walk((step, ancestors) -> wrapped.add(
                    step instanceof Step.Single ? plan.aroundsWithin(ancestors).size() : 0));
        }
        return parts + 2L * wrapped.stream().mapToLong(Integer::longValue).sum();
    }

    private static int parts(Member member, Schedule schedule) {
        Traits traits = member.traits();
        int parts = count(schedule.hasToggle(member)) + count(traits.timer() != null) + count(traits.pausable());
        if (member instanceof SystemMethod system) {
            parts += count(system.queuedEvent() != null)
                    + count(system.call().forEach().isPresent())
                    + (system.isOffThread() ? 3 : count(system.mode() == SystemMethod.Mode.SYNCHRONIZE));
        }
        return parts;
    }

    private static int count(boolean present) {
        return present ? 1 : 0;
    }
}
