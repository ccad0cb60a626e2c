package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the parts of sorted groups that have something to run, so that the rest cost nothing. */
final class Liveness {
    private Liveness() {}

    static Plan plan(
            Schedule schedule,
            List<Group> groups,
            List<Ordering> orderings,
            List<List<Ordering>> cycles,
            OptionalLong seed) {
        Set<Member> live = new HashSet<>();
        Set<ClassName> wrappable = new HashSet<>();
        Set<ClassName> wrappedWhole = schedule.arounds().stream()
                .filter(Around::whole)
                .map(Around::phase)
                .collect(Collectors.toSet());
        List<PhaseNode> toTasks = new ArrayList<>();
        for (Group group : groups) {
            group.walk((step, ancestors) -> {
                if (!(step instanceof Step.Block block)) {
                    live.addAll(step.own());
                    live.addAll(ancestors);
                    if (step.isWrappable()) {
                        ancestors.forEach(phase -> wrappable.add(phase.type()));
                    }
                    return;
                }
                List<PhaseNode> path = block.path(ancestors);
                if (schedule.isOpen(block.phase())
                        || wrappedWhole.contains(block.phase().type())) {
                    live.addAll(path);
                }
                if (block.phase().type().equals(StandardPhases.RESUME_TASKS)) {
                    toTasks.addAll(path);
                }
            });
        }
        List<Around> arounds = schedule.arounds().stream()
                .filter(around -> around.whole()
                        ? live.contains(schedule.phase(around.phase()))
                        : wrappable.contains(around.phase()))
                .toList();
        Map<ClassName, List<Around>> byPhase = arounds.stream().collect(Collectors.groupingBy(Around::phase));
        Plan withoutTasks = new Plan(schedule, groups, orderings, live, arounds, byPhase, cycles, seed);
        if (Reach.of(withoutTasks.calls()).has(Value.Given.TASKS)) {
            live.addAll(toTasks);
        }
        return new Plan(schedule, groups, orderings, Set.copyOf(live), arounds, byPhase, cycles, seed);
    }
}
