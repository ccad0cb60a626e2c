package dev.tactus.processor.check;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Timer;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An overlapped system shares nothing with what may run before it is joined. */
final class OverlapRule {
    private OverlapRule() {}

    static Stream<Problem> check(Plan plan) {
        List<Problem> problems = new ArrayList<>();
        for (Group group : plan.groups()) {
            group.walk((step, ancestors) -> {
                if (step instanceof Step.Single single && single.system().mode() == SystemMethod.Mode.OVERLAPPED) {
                    check(single.system(), later(plan, group, single.system(), ancestors), problems::add);
                }
            });
        }
        return problems.stream();
    }

    private static void check(SystemMethod system, Set<Call> later, Consumer<Problem> problems) {
        for (Value value : Footprint.taken(system.call())) {
            // The root reaches every resource.
            List<String> sharers = later.stream()
                    .filter(call -> Footprint.taken(call).stream()
                            .anyMatch(other -> other.equals(value)
                                    || (other instanceof Value.Root && value instanceof Value.Resource)))
                    .map(Call::name)
                    .distinct()
                    .toList();
            if (!sharers.isEmpty() && value.safety() == Safety.PLAIN) {
                problems.accept(
                        new Problem(
                                Tag.RACE,
                                system.modeSite(),
                                "%s is overlapped and takes %s, which %s may use while it is still running."
                                        .formatted(system.name(), Footprint.describe(value), Wording.list(sharers)),
                                "Give it a snapshot that an earlier system fills, or mark the resource @Shared if it is safe."));
            }
        }
    }

    /** The rest of its group, all of any fixed step around it, their wrappers, and the handlers that those can fire. */
    private static Set<Call> later(Plan plan, Group group, SystemMethod system, List<PhaseNode> ancestors) {
        Optional<PhaseNode> loop = ancestors.stream()
                .filter(phase -> phase.traits().timer() instanceof Timer.FixedStep)
                .findFirst();
        List<Member> members = group.members().toList();
        Set<Call> later = new LinkedHashSet<>();
        addCalls(
                plan,
                group,
                members.subList(members.indexOf(loop.isPresent() ? loop.get() : system) + 1, members.size()),
                later);
        later.remove(system.call());

        Set<ClassName> fired = new HashSet<>();
        for (int known = -1; known < later.size(); ) {
            known = later.size();
            later.stream()
                    .flatMap(Call::values)
                    .filter(Value.Sender.class::isInstance)
                    .map(sender -> plan.schedule().event(((Value.Sender) sender).event()))
                    .forEach(event -> {
                        fired.addAll(event.supertypes());
                        fired.addAll(event.overlaps());
                    });
            plan.groups().stream()
                    .filter(other -> fired.contains(other.trigger().event()) && !other.equals(group))
                    .forEach(other -> addCalls(plan, other, other.members().toList(), later));
        }
        return later;
    }

    private static void addCalls(Plan plan, Group group, List<Member> members, Set<Call> calls) {
        members.stream().filter(plan.live()::contains).flatMap(Member::calls).forEach(calls::add);
        Set<Member> wanted = new HashSet<>(members);
        group.walk((step, ancestors) -> {
            if (step instanceof Step.Single single
                    && single.system().mode() != SystemMethod.Mode.OVERLAPPED
                    && wanted.contains(single.system())) {
                plan.aroundsWithin(ancestors).forEach(around -> calls.add(around.call()));
            }
        });
    }
}
