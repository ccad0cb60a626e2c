package dev.tactus.processor.order;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Parent;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.problem.Problems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts a schedule in order. Where it has problems the plan is partial, and serves only to find more of them. */
public final class Planner {
    private final Schedule schedule;
    private final Set<Member> excluded;
    private final Tree tree;
    private final OptionalLong seed;
    private final Map<Parent, Siblings> lifted;
    private final List<List<Ordering>> cycles = new ArrayList<>();
    private final Problems problems;

    private Planner(
            Schedule schedule,
            Set<Member> excluded,
            Tree tree,
            List<Ordering> orderings,
            OptionalLong seed,
            Problems problems) {
        this.schedule = schedule;
        this.excluded = excluded;
        this.tree = tree;
        this.seed = seed;
        this.lifted = Siblings.lift(tree, orderings, this::siblings);
        this.problems = problems;
    }

    /** The plan in insertion order of a schedule whose problems have been reported already, less these members. */
    public static Plan replan(Schedule schedule, Set<Member> excluded) {
        return plan(schedule, excluded, OptionalLong.empty(), reportedAlready -> {});
    }

    /** With a seed, whatever insertion order would decide is decided by chance. */
    public static Plan plan(Schedule schedule, OptionalLong seed, Problems problems) {
        return plan(schedule, schedule.excluded(), seed, problems);
    }

    private static Plan plan(Schedule schedule, Set<Member> excluded, OptionalLong seed, Problems problems) {
        Placer.Placement placement = Placer.place(schedule, problems);
        Tree tree = placement.tree();
        // Where two orderings join one pair, a cycle shows the first, and removing a written one would not help.
        List<Ordering> orderings = new ArrayList<>(ImpliedOrderings.ofPipelines(schedule, tree));
        orderings.addAll(ImpliedOrderings.ofListedPhases(schedule, placement));
        orderings.addAll(ImpliedOrderings.ofSynchronize(schedule, tree, problems));
        orderings.addAll(ChainOrderings.of(schedule, tree, problems));
        orderings.addAll(ConstraintBinder.bind(schedule, tree, problems));

        Planner planner = new Planner(schedule, excluded, tree, orderings, seed, problems);
        List<Group> groups = tree.triggers().stream()
                .sorted(Comparator.comparing(trigger -> trigger.isOnePhase() ? trigger.kind() : Trigger.Kind.EVENT))
                .map(trigger -> new Group(trigger, planner.steps(trigger, trigger)))
                .toList();
        if (!excluded.isEmpty()) {
            Set<Member> kept = groups.stream().flatMap(Group::members).collect(Collectors.toSet());
            orderings.removeIf(ordering -> !kept.contains(ordering.first()) || !kept.contains(ordering.second()));
        }
        return Liveness.plan(schedule, groups, List.copyOf(orderings), List.copyOf(planner.cycles), seed);
    }

    private Siblings siblings(Parent parent) {
        List<Member> children = tree.children(parent);
        return new Siblings(seed.isPresent() ? Shuffle.of(children, seed.getAsLong()) : children);
    }

    /** Exclusion comes last, so that what is left has the order and the sections that it would have had. */
    private List<Step> steps(Parent parent, Trigger group) {
        List<Step> steps = new ArrayList<>();
        for (List<Member> run : runs(parent)) {
            if (run.get(0) instanceof PhaseNode phase) {
                // An excluded phase is sorted too: a cycle in it is still a mistake.
                List<Step> inside = steps(phase, group);
                if (!excluded.contains(phase)) {
                    steps.add(new Step.Block((PhaseNode) withEvents(phase, group), inside));
                }
                continue;
            }
            List<SystemMethod> systems = new ArrayList<>();
            for (Member system : run) {
                if (!excluded.contains(system)) {
                    systems.add((SystemMethod) withEvents(system, group));
                }
            }
            if (!systems.isEmpty()) {
                steps.add(
                        systems.get(0).mode() == SystemMethod.Mode.PARALLEL
                                ? new Step.Section(List.copyOf(systems))
                                : new Step.Single(systems.get(0)));
            }
        }
        return List.copyOf(steps);
    }

    private List<List<Member>> runs(Parent parent) {
        Siblings siblings = lifted.computeIfAbsent(parent, this::siblings);
        List<Integer> topological = Sorter.topological(siblings);
        if (topological.size() < siblings.size()) {
            for (List<Siblings.Edge> cycle : Cycles.find(siblings)) {
                problems.accept(CycleMessage.of(parent, siblings, cycle));
                cycles.add(cycle.stream().map(Siblings.Edge::ordering).toList());
            }
            return tree.children(parent).stream().map(List::of).toList();
        }
        List<PhaseNode> pipeline =
                parent instanceof PhaseNode phase ? ImpliedOrderings.listedChildren(schedule, tree, phase) : List.of();
        List<Integer> sorted = Sorter.sort(siblings, Gaps.slots(siblings, pipeline, topological), seed.isEmpty());
        return Sections.split(sorted, siblings, parent instanceof PhaseNode phase && schedule.isOpen(phase));
    }

    private Member withEvents(Member member, Trigger group) {
        if (member instanceof SystemMethod system && system.queuedEvent() != null) {
            return system.withQueuedEvent(schedule.event(system.queuedEvent()));
        }
        return group.event() == null ? member : member.withEvent(schedule.event(group.event()));
    }
}
