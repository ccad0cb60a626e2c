package dev.tactus.processor.check;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Every call that the dispatcher makes can be reached, and has a value for each parameter. */
final class CallRule {
    private CallRule() {}

    static Stream<Problem> check(Plan plan) {
        boolean usesPool = plan.systems()
                .anyMatch(system ->
                        system.mode() == SystemMethod.Mode.PARALLEL || system.mode() == SystemMethod.Mode.OVERLAPPED);
        Map<String, Set<Problem>> mistakes = new LinkedHashMap<>();
        Stream.concat(
                        plan.calls().flatMap(Call::values),
                        Stream.ofNullable(usesPool ? plan.schedule().workers() : null))
                .forEach(value -> {
                    if (value instanceof Value.Missing missing) {
                        mistakes.computeIfAbsent(missing.name(), unused -> new LinkedHashSet<>())
                                .add(missing.problem());
                    }
                });
        return Stream.concat(
                plan.calls().flatMap(call -> call.flaws().stream()),
                mistakes.entrySet().stream().map(mistake -> once(plan, mistake.getKey(), mistake.getValue())));
    }

    /** One resource that is missing is one error, however many take it. */
    private static Problem once(Plan plan, String type, Set<Problem> uses) {
        Problem first = uses.iterator().next();
        if (first.tag() != Tag.MISSING_RESOURCE) {
            return first;
        }
        String others = uses.size() == 1
                ? ""
                : " %s too."
                        .formatted(
                                uses.size() == 2
                                        ? "1 other parameter lacks it"
                                        : (uses.size() - 1) + " other parameters lack it");
        String fix = plan.schedule().events().keySet().stream()
                .filter(event -> event.canonicalName().equals(type))
                .map(event -> "To take the event, put @RunOn(%s.class) on the method.".formatted(Wording.name(event)))
                .findFirst()
                .orElse(first.fix());
        return new Problem(first.tag(), first.site(), first.cause() + others, fix);
    }
}
