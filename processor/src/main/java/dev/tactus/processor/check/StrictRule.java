package dev.tactus.processor.check;

import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.order.Planner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** In strict mode, the list's order alone never decides whether a system sees another's write. */
final class StrictRule {
    /** A system that takes a resource. */
    private record Use(SystemMethod system, boolean writes) {}

    private StrictRule() {}

    static void check(Plan plan, Problems problems) {
        // What is excluded still orders the rest.
        Plan whole = plan.schedule().excluded().isEmpty() ? plan : Planner.replan(plan.schedule(), Set.of());
        Precedence precedence = new Precedence(whole);
        for (Group group : whole.groups()) {
            Map<Value, List<Use>> uses = new LinkedHashMap<>();
            group.systems()
                    .filter(plan.live()::contains)
                    .forEach(system -> takes(system.call())
                            .forEach((value, writes) -> uses.computeIfAbsent(value, unused -> new ArrayList<>())
                                    .add(new Use(system, writes))));
            uses.forEach((value, list) -> check(value, list, precedence, problems));
        }
    }

    /** Each resource and instance that a call can reach, and whether it is marked as written. */
    private static Map<Value, Boolean> takes(Call call) {
        Map<Value, Boolean> takes = new LinkedHashMap<>();
        Reach.of(call).uses().forEach(use -> takes.merge(use.value(), use.writes(), Boolean::logicalOr));
        takes.keySet()
                .removeIf(value -> value instanceof Value.Missing
                        || value instanceof Value.Each
                        || value instanceof Value.Sender
                        || value instanceof Value.Given);
        return takes;
    }

    /** If each is in order with the last writer, and each writer with the readers since, then all pairs are. */
    private static void check(Value value, List<Use> uses, Precedence precedence, Problems problems) {
        int lastWriter = -1;
        for (int i = 0; i < uses.size(); i++) {
            Use use = uses.get(i);
            List<SystemMethod> loose = uses.subList(Math.max(lastWriter, 0), use.writes() ? i : lastWriter + 1).stream()
                    .map(Use::system)
                    .filter(earlier -> precedence.restsOnTheList(earlier, use.system()))
                    .toList();
            if (!loose.isEmpty()) {
                problems.accept(warning(value, use, loose));
            }
            lastWriter = use.writes() ? i : lastWriter;
        }
    }

    private static Problem warning(Value value, Use use, List<SystemMethod> earlier) {
        SystemMethod last = earlier.get(earlier.size() - 1);
        String target =
                (last.type().equals(use.system().type()) ? "" : "value = " + Wording.name(last.type()) + ".class, ")
                        + "method = \"" + last.call().method() + "\"";
        return Tag.AMBIGUOUS_ORDER
                .at(use.system().site())
                .cause(
                        "%s %s %s, which %s %s%s, and only list order makes it run later.",
                        use.system(),
                        use.writes() ? "writes" : "takes",
                        Footprint.describe(value),
                        earlier,
                        use.writes() ? "take" : "write",
                        earlier.size() == 1 ? "s" : "")
                .fix("Say so with @After(%s), or use @Before for the other order.", target)
                .orAt(earlier.stream().map(SystemMethod::site).toList());
    }
}
