package dev.tactus.processor.order;

import dev.tactus.processor.model.Chain;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the pairs of members that each {@code @Chain} orders. */
final class ChainOrderings {
    private final Tree tree;
    private final Problems problems;
    private final List<Ordering> orderings = new ArrayList<>();

    /** An inherited chain is one declaration for all its heirs: it is idle only if it orders nothing in any. */
    private final Set<Site> settled = new HashSet<>();

    private ChainOrderings(Tree tree, Problems problems) {
        this.tree = tree;
        this.problems = problems;
    }

    static List<Ordering> of(Schedule schedule, Tree tree, Problems problems) {
        ChainOrderings found = new ChainOrderings(tree, problems);
        for (Chain chain : schedule.chains()) {
            if (!found.add(chain)) {
                return List.of();
            }
        }
        schedule.chains().stream()
                .filter(chain -> found.settled.add(chain.site()))
                .forEach(chain -> problems.accept(Tag.UNSCHEDULED
                        .at(chain.site())
                        .cause(
                                "%s orders nothing: no two systems or members of %s run in the same group.",
                                chain.declaration(), chain.owner())
                        .fix("Move it to a class or bundle that has several, or remove it.")
                        .about(Problem.systemsOf(chain.owner()))));
        return found.orderings;
    }

    /** Returns false once a mistake has been reported. */
    private boolean add(Chain chain) {
        Map<Trigger, List<Member>> previous = new HashMap<>();
        for (List<Member> link : chain.links()) {
            List<Member> placed = link.stream().filter(tree::has).toList();
            if (placed.size() < link.size()) {
                settled.add(chain.site());
            }
            for (Member second : placed) {
                for (Member first : previous.getOrDefault(tree.group(second), List.of())) {
                    if (!add(chain, first, second)) {
                        return false;
                    }
                }
            }
            previous.putAll(placed.stream().collect(Collectors.groupingBy(tree::group)));
        }
        return true;
    }

    private boolean add(Chain chain, Member first, Member second) {
        if (tree.areNested(first, second)) {
            problems.accept(Tag.CYCLE
                    .at(chain.site())
                    .cause(tree.whyUnordered(second, true, first, chain.declaration()))
                    .fix("Take %s out of the bundle.", tree.isInside(second, first) ? first : second));
            return false;
        }
        if (orderings.size() == Limits.ORDERINGS) {
            problems.accept(Limits.passed(
                    chain.site(),
                    "With %s, chains order too many pairs of systems".formatted(chain.declaration()),
                    Limits.ORDERINGS,
                    "Put its members into the phases of a @Pipeline."));
            return false;
        }
        settled.add(chain.site());
        return orderings.add(new Ordering(first, second, Ordering.Origin.AFTER, chain.declaration(), chain.site()));
    }
}
