package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import java.util.Optional;

/** A schedule must fit a class file: past these limits the compiler would fail in generated code, or take minutes. */
public final class SizeRule {
    private SizeRule() {}

    static void check(Plan plan, Problems problems) {
        Schedule schedule = plan.schedule();
        passed(schedule, plan.systems().count(), "systems", Limits.SYSTEMS)
                .or(() -> passed(schedule, schedule.events().size(), "events", Limits.EVENTS))
                .ifPresent(problems);
    }

    /** The error for a count of something that is past its limit. The parts are counted as they are laid out. */
    public static Optional<Problem> passed(Schedule schedule, long count, String what, int limit) {
        return count <= limit
                ? Optional.empty()
                : Optional.of(Limits.passed(
                        schedule.root().site(),
                        "%s has %s %s".formatted(schedule.title(), Wording.number(count), what),
                        limit,
                        "Split it into several schedules, and run the dispatcher of one from a system of another."));
    }
}
