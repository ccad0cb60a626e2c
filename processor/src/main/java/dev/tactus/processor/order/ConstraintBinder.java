package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Constraint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the pairs of members that each {@code @After} and {@code @Before} orders. */
final class ConstraintBinder {
    private record Name(ClassName type, boolean isPhase, String method) {}

    private final Schedule schedule;
    private final Tree tree;
    private final Problems problems;
    private final Map<ClassName, List<SystemMethod>> byLabel = new HashMap<>();
    private final Map<ClassName, Map<String, List<SystemMethod>>> byMethod = new HashMap<>();
    private final Map<Name, Targets> named = new HashMap<>();
    private final List<Ordering> orderings = new ArrayList<>();

    private ConstraintBinder(Schedule schedule, Tree tree, Problems problems) {
        this.schedule = schedule;
        this.tree = tree;
        this.problems = problems;
        schedule.systems()
                .forEach(system -> system.labels()
                        .forEach(label -> byLabel.computeIfAbsent(label, unused -> new ArrayList<>())
                                .add(system)));
    }

    static List<Ordering> bind(Schedule schedule, Tree tree, Problems problems) {
        // A class's constraint is one declaration for all its systems: it is wrong only if it binds for none.
        Map<Constraint, List<Member>> carriers = new LinkedHashMap<>();
        schedule.members()
                .forEach(member -> member.traits()
                        .constraints()
                        .forEach(constraint -> carriers.computeIfAbsent(constraint, unused -> new ArrayList<>())
                                .add(member)));
        ConstraintBinder binder = new ConstraintBinder(schedule, tree, problems);
        for (Map.Entry<Constraint, List<Member>> entry : carriers.entrySet()) {
            binder.bind(entry.getKey(), entry.getValue());
            if (binder.orderings.size() > Limits.ORDERINGS) {
                problems.accept(Limits.passed(
                        entry.getKey().site(),
                        "With %s, constraints order too many pairs of systems"
                                .formatted(entry.getKey().declaration()),
                        Limits.ORDERINGS,
                        "Put the systems that it names into a phase, and name that."));
                return List.of();
            }
        }
        return binder.orderings;
    }

    private void bind(Constraint constraint, List<Member> carriers) {
        Targets targets = named.computeIfAbsent(
                new Name(constraint.target(), constraint.namesPhase(), constraint.method()),
                unused -> Targets.of(targets(constraint), tree));
        int before = orderings.size();
        String declaration = constraint.declaration();
        for (Member member : carriers) {
            if (orderings.size() > Limits.ORDERINGS) {
                return;
            }
            for (List<Member> ofOneType : tree.has(member) ? targets.in(tree.group(member)) : List.<List<Member>>of()) {
                if (isOwnClass(constraint, member, ofOneType.get(0))) {
                    continue;
                }
                for (Member target : ofOneType) {
                    if (member.equals(target)) {
                        continue;
                    }
                    if (tree.areNested(member, target)) {
                        reportNested(constraint, member, target);
                        return;
                    }
                    orderings.add(ordering(constraint, declaration, member, target));
                }
            }
        }
        if (orderings.size() == before) {
            reportIdle(constraint, carriers, targets);
        }
    }

    /** Says why a constraint orders nothing, unless a member with no place has had its error. */
    private void reportIdle(Constraint constraint, List<Member> carriers, Targets targets) {
        if (!targets.all().isEmpty()
                && !(targets.arePlaced() && carriers.stream().allMatch(tree::has))) {
            return;
        }
        for (Member member : carriers) {
            Optional<Member> far = targets.byGroup().keySet().stream()
                    .filter(group -> !group.equals(tree.group(member)))
                    .flatMap(group -> targets.in(group).stream())
                    .map(ofOneType -> ofOneType.get(0))
                    .filter(target -> !isOwnClass(constraint, member, target))
                    .findFirst();
            if (far.isPresent()) {
                reportAcrossGroups(ordering(constraint, constraint.declaration(), member, far.get()));
                return;
            }
        }
        if (!constraint.optional()) {
            problems.accept(unknown(constraint, targets.all()));
        }
    }

    private List<? extends Member> targets(Constraint constraint) {
        if (constraint.namesPhase()) {
            return Stream.ofNullable(schedule.phases().get(constraint.target())).toList();
        }
        if (constraint.method().isEmpty()) {
            return labelled(constraint);
        }
        return byMethod.computeIfAbsent(
                        constraint.target(),
                        unused -> labelled(constraint).stream()
                                .collect(Collectors.groupingBy(
                                        system -> system.call().method())))
                .getOrDefault(constraint.method(), List.of());
    }

    private List<SystemMethod> labelled(Constraint constraint) {
        return byLabel.getOrDefault(constraint.target(), List.of());
    }

    /** A class that follows a label of its own follows the other classes: its systems cannot all follow each other. */
    private static boolean isOwnClass(Constraint constraint, Member member, Member target) {
        return constraint.onClass()
                && constraint.method().isEmpty()
                && member.type().equals(target.type());
    }

    private static Ordering ordering(Constraint constraint, String declaration, Member member, Member target) {
        return constraint.after()
                ? new Ordering(target, member, Ordering.Origin.AFTER, declaration, constraint.site())
                : new Ordering(member, target, Ordering.Origin.BEFORE, declaration, constraint.site());
    }

    private void reportNested(Constraint constraint, Member member, Member target) {
        boolean inside = tree.isInside(member, target);
        problems.accept(Tag.CYCLE
                .at(constraint.site())
                .cause(tree.whyUnordered(member, constraint.after(), target, constraint.declaration()))
                .fix(
                        "Remove the constraint, or move %s out of %s.",
                        inside ? member : target, inside ? target : member));
    }

    private void reportAcrossGroups(Ordering pair) {
        problems.accept(Tag.CROSS_GROUP
                .at(pair.site())
                .cause(
                        "%s orders %s, which runs in %s, before %s, which runs in %s.",
                        pair.declaration(),
                        pair.first(),
                        tree.group(pair.first()),
                        pair.second(),
                        tree.group(pair.second()))
                .fix("Groups run apart, so remove the constraint, or give both the same @Phase or @RunOn."));
    }

    private Problem unknown(Constraint constraint, List<? extends Member> targets) {
        String names = constraint.declaration() + " names " + constraint.targetName();
        String target = Wording.name(constraint.target());
        if (!targets.isEmpty()) {
            return Tag.UNKNOWN_TARGET
                    .at(constraint.site())
                    .cause(names + ", which stands for nothing but itself.")
                    .fix("Name another system or phase, or remove the constraint.");
        }
        // A system of that name in one other class is what a bare method = "name" most likely means.
        String simple = constraint.method().substring(constraint.method().lastIndexOf('.') + 1);
        List<SystemMethod> elsewhere = schedule.systems()
                .filter(system -> system.call().method().equals(simple))
                .toList();
        Optional<String> meant = elsewhere.stream()
                .filter(unused -> elsewhere.size() == 1)
                .findFirst()
                .map(system ->
                        Wording.format("Did you mean value = %s.class, method = \"%s\"?", system.type(), simple));
        if (labelled(constraint).isEmpty()) {
            String fix = schedule.events().containsKey(constraint.target())
                    ? "To run on that event, use @RunOn(%s.class).".formatted(target)
                    : meant.or(() -> takerOf(constraint))
                            .orElse("Give it a system that this schedule has, or add optional = true.");
            return Tag.UNKNOWN_TARGET
                    .at(constraint.site())
                    .cause("%s, but %s has no system in the schedule of %s.", names, target, schedule.root())
                    .fix(fix)
                    .about(Problem.systemsOf(constraint.target()));
        }
        List<String> methods = labelled(constraint).stream()
                .filter(system -> !system.name().equals(constraint.declaredOn()))
                .map(system -> system.call().method())
                .distinct()
                .toList();
        // A declaration that several classes inherit means each of them in turn, but is one slip.
        return Tag.UNKNOWN_TARGET
                .at(constraint.site())
                .cause(names + ", which is not a system.")
                .fix(meant.orElse(Wording.suggest(constraint.method(), methods, "Name another class with value.")))
                .about(constraint.declaration() + " " + constraint.method());
    }

    /** The fix for a constraint that names a resource. */
    private Optional<String> takerOf(Constraint constraint) {
        return schedule.systems()
                .filter(system -> !system.name().equals(constraint.declaredOn()))
                .filter(system -> Reach.of(system.call())
                        .values()
                        .anyMatch(value -> value instanceof Value.Resource resource
                                && resource.type().equals(constraint.target())))
                .findFirst()
                .map(system -> Wording.format(
                        "It is a resource, so name the class of a system that takes it, such as %s.", system.type()));
    }
}
