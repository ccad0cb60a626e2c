package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.ConditionTrait.Condition;
import dev.tactus.processor.model.trait.StateTrait.AnyState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The states and conditions of a member, and of the phases around it, can all hold at once. */
final class GateRule {
    /** The states that a machine may be in. Where nothing is known, it may be in any state. */
    private interface Known extends Function<Machine, Optional<Set<ClassName>>> {}

    private final Map<ClassName, Machine> machineOf;
    private final Problems problems;

    private GateRule(Schedule schedule, Problems problems) {
        this.machineOf = schedule.machinesByState();
        this.problems = problems;
    }

    static void check(Plan plan, Problems problems) {
        GateRule rule = new GateRule(plan.schedule(), problems);
        for (Group group : plan.groups()) {
            rule.check(group.steps(), machine -> rule.statesAt(group.trigger(), machine));
        }
    }

    private Optional<Set<ClassName>> statesAt(Trigger group, Machine machine) {
        return switch (group.kind()) {
            case STARTUP -> Optional.of(Set.of(machine.states().get(0)));
            case ENTER, EXIT ->
                Optional.ofNullable(machineOf.get(group.type()))
                        .filter(changing -> changing.type().equals(machine.type()))
                        .map(changing -> Set.of(group.type()));
            default -> Optional.empty();
        };
    }

    private void check(List<Step> steps, Known outside) {
        for (Step step : steps) {
            step.own().forEach(member -> check(step.steps(), check(member, outside)));
        }
    }

    /** Returns what is known inside the member. */
    private Known check(Member member, Known outside) {
        checkConditions(member);
        Map<ClassName, Set<ClassName>> narrowed = new HashMap<>();
        Known inside =
                machine -> Optional.ofNullable(narrowed.get(machine.type())).or(() -> outside.apply(machine));
        for (AnyState gate : member.traits().inStates()) {
            machineOf(gate).ifPresent(machine -> {
                narrowed.put(machine.type(), narrow(member, gate, inside.apply(machine)));
                // A sub-state needs its parent state, and so on outward.
                for (ClassName state : parents(machine)) {
                    Machine outer = requireNonNull(machineOf.get(state));
                    narrowed.put(
                            outer.type(),
                            narrow(member, new AnyState(List.of(state), gate.site()), inside.apply(outer)));
                }
            });
        }
        return narrowed.isEmpty() ? outside : inside;
    }

    private List<ClassName> parents(Machine machine) {
        List<ClassName> parents = new ArrayList<>();
        for (Machine at = machine; at != null && at.parent() != null; at = machineOf.get(at.parent())) {
            parents.add(at.parent());
        }
        parents.retainAll(machineOf.keySet());
        return parents;
    }

    /** Empty unless it names the states of one machine, as any other gate has had its error. */
    private Optional<Machine> machineOf(AnyState gate) {
        List<Machine> machines = gate.states().stream()
                .filter(machineOf::containsKey)
                .map(machineOf::get)
                .toList();
        return machines.stream().map(Machine::type).distinct().count() == 1
                ? Optional.of(machines.get(0))
                : Optional.empty();
    }

    private Set<ClassName> narrow(Member member, AnyState gate, Optional<Set<ClassName>> before) {
        Set<ClassName> left = new LinkedHashSet<>(gate.states());
        before.ifPresent(reached -> {
            left.retainAll(reached);
            if (left.isEmpty() && !reached.isEmpty()) {
                problems.accept(Tag.INVALID_STATE
                        .at(gate.site())
                        .cause(
                                "%s can never run: its @InState asks for %s, but it is reached only in %s.",
                                member, anyOf(gate.states()), anyOf(reached))
                        .fix("Add that state to the @InState, or take the @InState off it."));
            }
        });
        return left;
    }

    private static String anyOf(Collection<ClassName> states) {
        return states.stream().map(Wording::name).collect(joining(" or "));
    }

    private void checkConditions(Member member) {
        List<Condition> conditions = member.traits().conditions();
        if (conditions.size() < 2) {
            return;
        }
        Map<String, Boolean> wanted = new HashMap<>();
        for (Condition condition : conditions) {
            Boolean earlier = wanted.put(condition.call().id(), condition.runsOn());
            if (earlier != null && earlier != condition.runsOn()) {
                problems.accept(Tag.CONFLICT
                        .at(condition.site())
                        .cause(
                                "%s can never run: it has both @RunIf and @SkipIf of %s.",
                                member, condition.call().name())
                        .fix("Keep one."));
            }
        }
    }
}
