package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** No system of a section writes what another takes. */
final class SectionRule {
    /** For each value, the systems that take it, by the {@code @Shared} helper that they take it through. */
    private final Map<Value, Map<Optional<Value>, Set<SystemMethod>>> takers = new HashMap<>();

    private SectionRule() {}

    static Stream<Problem> check(Plan plan, Map<SystemMethod, Footprint> footprints, UncertainSystems uncertain) {
        return plan.steps()
                .filter(Step.Section.class::isInstance)
                .flatMap(section -> new SectionRule()
                        .check(section.systems()
                                .filter(system -> !uncertain.ofPlace(system))
                                .map(footprints::get)
                                .toList()));
    }

    private Stream<Problem> check(List<Footprint> section) {
        for (Footprint taker : section) {
            taker.taken()
                    .forEach(use -> takers.computeIfAbsent(use.value(), unused -> new LinkedHashMap<>())
                            .computeIfAbsent(Optional.ofNullable(use.guard()), unused -> new LinkedHashSet<>())
                            .add(taker.system()));
        }
        // A value is forgotten at its first error, which a loop that races with itself has had already.
        List<Problem> problems = new ArrayList<>();
        for (Footprint writer : section) {
            OffThreadRule.writtenByAllElements(writer).forEach(use -> takers.remove(use.value()));
            writer.written().forEach(use -> {
                List<SystemMethod> others = rivals(writer.system(), use);
                if (!others.isEmpty()) {
                    takers.remove(use.value());
                    problems.add(race(writer, use, others));
                }
            });
        }
        return problems.stream();
    }

    /** Systems that all go through one {@code @Shared} helper are kept apart by it. */
    private List<SystemMethod> rivals(SystemMethod writer, Reach.Use use) {
        return takers.getOrDefault(use.value(), Map.of()).entrySet().stream()
                .filter(way -> use.guard() == null || !way.getKey().equals(Optional.of(use.guard())))
                .flatMap(way -> way.getValue().stream())
                .filter(other -> !other.equals(writer))
                .distinct()
                .toList();
    }

    private static Problem race(Footprint writer, Reach.Use use, List<SystemMethod> others) {
        return Tag.RACE
                .at(writer.site(use))
                .cause(
                        "%s writes %s%s while %s, in the same parallel section, %s it.",
                        writer.system().name(),
                        Footprint.isElements(use) ? "the elements of " : "",
                        Footprint.describe(use),
                        others,
                        others.size() == 1 ? "takes" : "take")
                .fix("Order them with @After, or mark it @Shared if it is safe.")
                .orAt(others.stream().map(SystemMethod::modeSite).toList());
    }
}
