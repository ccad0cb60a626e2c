package dev.tactus.processor.check;

import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** No system of a section writes what another takes. */
final class SectionRule {
    private SectionRule() {}

    static Stream<Problem> check(Plan plan, Doubts doubts) {
        return plan.steps()
                .filter(Step.Section.class::isInstance)
                .flatMap(section -> check(section.systems()
                        .filter(system -> !doubts.ofPlace(system))
                        .map(Footprint::of)
                        .toList()));
    }

    private static Stream<Problem> check(List<Footprint> section) {
        Map<Value, List<Footprint>> takers = new HashMap<>();
        section.forEach(system -> system.taken()
                .forEach(value -> takers.computeIfAbsent(value, unused -> new ArrayList<>())
                        .add(system)));
        List<Problem> problems = new ArrayList<>();
        for (Footprint writer : section) {
            writer.written().forEach((value, site) -> {
                // Removed, so that two writers of one value give one error.
                List<Footprint> all = takers.remove(value);
                if (all != null && all.size() > 1 && value.safety() == Safety.PLAIN && !isReported(writer, value)) {
                    List<SystemMethod> others = all.stream()
                            .map(Footprint::system)
                            .filter(other -> !other.equals(writer.system()))
                            .toList();
                    problems.add(race(writer.system(), value, site, others));
                }
            });
        }
        return problems.stream();
    }

    /** A loop that writes anything but its elements races with itself, which is an error already. */
    private static boolean isReported(Footprint writer, Value value) {
        return writer.system().call().forEach().isPresent() && !writesElements(writer.system(), value);
    }

    private static boolean writesElements(SystemMethod writer, Value value) {
        return writer.call()
                .forEach()
                .filter(each -> ((Value.Each) each.value()).source().equals(value))
                .isPresent();
    }

    private static Problem race(SystemMethod writer, Value value, Site site, List<SystemMethod> others) {

        return new Problem(
                        Tag.RACE,
                        site,
                        "%s writes %s%s while %s, in the same parallel section, %s it."
                                .formatted(
                                        writer.name(),
                                        writesElements(writer, value) ? "the elements of " : "",
                                        Footprint.describe(value),
                                        Wording.list(others.stream()
                                                .map(SystemMethod::name)
                                                .toList()),
                                        others.size() == 1 ? "takes" : "take"),
                        "Order them with @After, or mark it @Shared if it is safe.")
                .orAt(others.stream().map(SystemMethod::modeSite).toList());
    }
}
