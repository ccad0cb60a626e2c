package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every rule, in the order that its problems are reported. */
public final class Rules {
    private static final List<Function<Plan, Stream<Problem>>> ALL = List.of(
            CallRule::check,
            TasksRule::check,
            QueueRule::check,
            OffThreadRule::check,
            SectionRule::check,
            OverlapRule::check);

    private Rules() {}

    public static List<Problem> check(Plan plan) {
        return ALL.stream().flatMap(rule -> rule.apply(plan)).toList();
    }
}
