package dev.tactus.processor.layout;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds the hosted systems that nothing but the schedule's list orders, for the runtime to compare with the engine. */
final class ListOrders {
    private final Plan plan;
    private final Map<Member, Integer> listed = new HashMap<>();
    private final List<List<SystemMethod>> runs = new ArrayList<>();

    private ListOrders(Plan plan) {
        this.plan = plan;
        plan.schedule().systems().forEach(system -> listed.put(system, listed.size()));
    }

    /** Runs of neighbours in the frame. Two runs may share a system, but each names it once, so they stay short. */
    static List<List<SystemMethod>> of(Plan plan) {
        ListOrders orders = new ListOrders(plan);
        if (plan.shuffle().isEmpty()) {
            plan.frame().walk((step, ancestors) -> {
                if (step.steps().stream().filter(orders::isHosted).count() > 1) {
                    orders.addRuns(step.steps());
                }
            });
        }
        return orders.runs.stream().filter(run -> run.size() > 1).toList();
    }

    private boolean isHosted(Step step) {
        return step instanceof Step.Single single
                && single.system().hostedEntry().isPresent();
    }

    private void addRuns(List<Step> siblings) {
        int[] awaited = latestAwaited(siblings);
        List<SystemMethod> run = new ArrayList<>();
        int first = 0;
        int last = 0;
        for (int i = 0; i < siblings.size(); i++) {
            if (isHosted(siblings.get(i)) && siblings.get(i) instanceof Step.Single single) {
                boolean followsLast = !run.isEmpty() && awaited[i] < last && isListedAfter(single.system(), run);
                if (!followsLast || awaited[i] >= first) {
                    run = new ArrayList<>(followsLast ? List.of(run.get(run.size() - 1)) : List.of());
                    runs.add(run);
                    first = followsLast ? last : i;
                }
                run.add(single.system());
                last = i;
            }
        }
    }

    private boolean isListedAfter(SystemMethod system, List<SystemMethod> run) {
        SystemMethod previous = run.get(run.size() - 1);
        return system.traits().priority() == previous.traits().priority()
                && Objects.requireNonNull(listed.get(system)) > Objects.requireNonNull(listed.get(previous));
    }

    /** For each sibling, the latest hosted one that a constraint puts before it, directly or not, or else -1. */
    private int[] latestAwaited(List<Step> siblings) {
        Map<Member, Integer> places = new HashMap<>();
        for (int i = 0; i < siblings.size(); i++) {
            int place = i;
            siblings.get(i).members().forEach(member -> places.put(member, place));
        }
        int[] awaited = new int[siblings.size()];
        Arrays.fill(awaited, -1);
        List<Ordering> among = plan.orderings().stream()
                .filter(ordering -> places.containsKey(ordering.first()) && places.containsKey(ordering.second()))
                .sorted(Comparator.comparingInt(ordering -> places.getOrDefault(ordering.first(), 0)))
                .toList();
        for (Ordering ordering : among) {
            int from = places.getOrDefault(ordering.first(), 0);
            int to = places.getOrDefault(ordering.second(), 0);
            awaited[to] = Math.max(awaited[to], isHosted(siblings.get(from)) ? from : awaited[from]);
        }
        return awaited;
    }
}
