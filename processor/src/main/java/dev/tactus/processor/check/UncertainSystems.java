package dev.tactus.processor.check;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The systems whose thread or place an earlier error leaves open. A race of theirs may only follow from that error. */
final class UncertainSystems {
    private final Set<Site> refused = new HashSet<>();
    private final Set<Object> contradicted = new HashSet<>();
    private final Set<Member> misordered = new HashSet<>();

    UncertainSystems(Plan plan, List<Problem> earlier) {
        for (Problem problem : earlier) {
            refused.add(problem.site());
            if (problem.tag() == Tag.CONFLICT && problem.site().element() != null) {
                contradicted.add(problem.site().element());
            }
        }
        // A cycle leaves its siblings in list order, which breaks some ordering.
        Map<Member, Integer> places = new HashMap<>();
        plan.members().forEach(member -> places.put(member, places.size()));
        for (Ordering ordering : plan.orderings()) {
            if (places.getOrDefault(ordering.first(), 0) > places.getOrDefault(ordering.second(), 0)) {
                misordered.add(ordering.first());
            }
        }
    }

    boolean ofThread(SystemMethod system) {
        return contradicted.contains(system.modeSite().element());
    }

    boolean ofPlace(SystemMethod system) {
        return ofThread(system)
                || system.traits().constraints().stream().anyMatch(constraint -> refused.contains(constraint.site()));
    }

    boolean ofOrder(Group group) {
        return !misordered.isEmpty() && group.members().anyMatch(misordered::contains);
    }
}
