package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Every call that the dispatcher makes can be reached, and has a value for each parameter. */
final class CallRule {
    private CallRule() {}

    static void check(Plan plan, Consumer<Problem> problems) {
        Map<String, Set<Problem>> mistakes = new LinkedHashMap<>();
        Consumer<Value> note = value -> {
            if (value instanceof Value.Missing missing) {
                mistakes.computeIfAbsent(missing.name(), unused -> new LinkedHashSet<>())
                        .add(missing.problem());
            }
        };
        plan.calls().forEach(call -> call.flaws().forEach(problems));
        Reach.of(plan.calls()).uses().forEach(use -> note.accept(use.value()));
        Value workers = plan.schedule().workers();
        if (workers instanceof Value.Missing
                && (plan.schedule().host() != null || plan.systems().anyMatch(SystemMethod::isOffThread))) {
            note.accept(workers);
        }
        Map<Problem, String> advice = mistakes.isEmpty() ? Map.of() : EventAdvice.of(plan);
        mistakes.values().forEach(uses -> problems.accept(once(List.copyOf(uses), advice)));
    }

    /** One resource that is missing is one error, however many take it. */
    private static Problem once(List<Problem> uses, Map<Problem, String> advice) {
        Problem first = uses.get(0);
        List<Site> sites = uses.stream().map(Problem::site).distinct().toList();
        int others = first.tag() == Tag.MISSING_RESOURCE ? sites.size() - 1 : 0;
        String count =
                others == 1 ? " 1 other parameter lacks it too." : " " + others + " other parameters lack it too.";
        return new Problem(
                first.tag(),
                first.site(),
                first.cause() + (others == 0 ? "" : count),
                advice.getOrDefault(first, first.fix()),
                first.subject(),
                sites);
    }
}
