package dev.tactus.processor.check;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import java.util.List;

/** Where a compiler has lost the order between a class's static and instance systems, something else settles it. */
final class StaticOrderRule {
    private StaticOrderRule() {}

    static void check(Plan plan, Problems problems) {
        if (plan.systems().noneMatch(system -> system.call().linkage().orderUnknown())) {
            return;
        }
        Precedence precedence = new Precedence(plan);
        for (Group group : plan.groups()) {
            List<SystemMethod> systems = group.systems()
                    .filter(system -> system.call().linkage().orderUnknown())
                    .toList();
            for (int i = 0; i < systems.size(); i++) {
                SystemMethod later = systems.get(i);
                systems.subList(0, i).stream()
                        .filter(earlier -> earlier.type().equals(later.type()) && isStatic(earlier) != isStatic(later))
                        .filter(earlier ->
                                precedence.restsOnTheList(earlier, later) || shareASection(plan, earlier, later))
                        .findFirst()
                        .ifPresent(earlier -> problems.accept(error(earlier, later)));
            }
        }
    }

    private static boolean isStatic(SystemMethod system) {
        return system.call().receiver() == null;
    }

    /** The order within a section is that of its posts and changes. */
    private static boolean shareASection(Plan plan, SystemMethod first, SystemMethod second) {
        return first.traits().priority() == second.traits().priority()
                && plan.steps().map(Step::own).anyMatch(own -> own.contains(first) && own.contains(second));
    }

    private static Problem error(SystemMethod first, SystemMethod second) {
        return Tag.UNKNOWN_ORDER
                .at(second.site())
                .cause(
                        "KSP cannot see whether %s or %s is declared first, since their class is compiled Java and just one is static.",
                        first.name(), second.name())
                .fix("Order them with @After or a priority, or make both static or neither.");
    }
}
