package dev.tactus.processor.check;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Gates;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The states and conditions of a member, and of the phases around it, can all hold at once. */
final class GateRule {
    private final Schedule schedule;
    private final Consumer<Problem> problems;

    private GateRule(Schedule schedule, Consumer<Problem> problems) {
        this.schedule = schedule;
        this.problems = problems;
    }

    static void check(Plan plan, Consumer<Problem> problems) {
        GateRule rule = new GateRule(plan.schedule(), problems);
        for (Group group : plan.groups()) {
            rule.check(group.steps(), rule.statesAt(group.trigger()));
        }
    }

    /** The states that each machine may be in when a group starts. One that is left out may be in any. */
    private Map<ClassName, List<ClassName>> statesAt(Trigger group) {
        Map<ClassName, List<ClassName>> possible = new HashMap<>();
        boolean changes = group.kind() == Trigger.Kind.ENTER || group.kind() == Trigger.Kind.EXIT;
        for (Machine machine : schedule.machines()) {
            if (changes && machine.states().contains(group.type())) {
                possible.put(machine.type(), List.of(group.type()));
            } else if (group.kind() == Trigger.Kind.STARTUP && !machine.states().isEmpty()) {
                possible.put(machine.type(), machine.states().subList(0, 1));
            }
        }
        return possible;
    }

    private void check(List<Step> steps, Map<ClassName, List<ClassName>> possible) {
        for (Step step : steps) {
            if (step instanceof Step.Block block) {
                check(block.steps(), check(block.phase(), possible));
            } else {
                step.own().forEach(system -> check(system, possible));
            }
        }
    }

    /** Returns what is possible inside the member. */
    private Map<ClassName, List<ClassName>> check(Member member, Map<ClassName, List<ClassName>> outside) {
        checkConditions(member);
        Map<ClassName, List<ClassName>> possible = outside;
        for (Gates.AnyState gate : member.traits().gates().inStates()) {
            for (Machine machine : schedule.machines()) {
                if (machine.states().containsAll(gate.states())) {
                    possible = narrow(member, gate, machine, possible);
                }
            }
        }
        return possible;
    }

    private Map<ClassName, List<ClassName>> narrow(
            Member member, Gates.AnyState gate, Machine machine, Map<ClassName, List<ClassName>> possible) {
        List<ClassName> before = possible.getOrDefault(machine.type(), machine.states());
        List<ClassName> left = before.stream().filter(gate.states()::contains).toList();
        Map<ClassName, List<ClassName>> narrowed = new HashMap<>(possible);
        narrowed.put(machine.type(), left);
        if (left.isEmpty() && !before.isEmpty()) {
            problems.accept(new Problem(
                    Tag.INVALID_STATE,
                    gate.site(),
                    "%s can never run: its @InState asks for %s, but it is reached only in %s."
                            .formatted(member.name(), anyOf(gate.states()), anyOf(before)),
                    "Add that state to the @InState, or take the @InState off it."));
        }
        return narrowed;
    }

    private static String anyOf(List<ClassName> states) {
        return states.stream().map(Wording::name).collect(joining(" or "));
    }

    private void checkConditions(Member member) {
        List<Gates.Condition> conditions = member.traits().gates().conditions();
        if (conditions.size() < 2) {
            return;
        }
        Map<String, Boolean> wanted = new HashMap<>();
        for (Gates.Condition condition : conditions) {
            Boolean earlier = wanted.put(condition.call().id(), condition.runsOn());
            if (earlier != null && earlier != condition.runsOn()) {
                problems.accept(new Problem(
                        Tag.CONFLICT,
                        condition.site(),
                        "%s can never run: it has both @RunIf and @SkipIf of %s."
                                .formatted(member.name(), condition.call().name()),
                        "Keep one."));
            }
        }
    }
}
