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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An overlapped system shares nothing with what may run before it is joined. */
final class OverlapRule {
    private OverlapRule() {}

    static void check(Plan plan, Doubts doubts, Consumer<Problem> problems) {
        for (Group group : plan.groups()) {
            if (doubts.ofOrder(group)) {
                continue;
            }
            group.walk((step, ancestors) -> {
                if (step instanceof Step.Single single
                        && single.system().mode() == SystemMethod.Mode.OVERLAPPED
                        && !doubts.ofPlace(single.system())) {
                    check(single.system(), () -> later(plan, group, single.system(), ancestors, doubts), problems);
                }
            });
        }
    }

    private static void check(SystemMethod system, Supplier<Set<Call>> later, Consumer<Problem> problems) {
        // An event is not a resource: each handler is given it to read.
        Map<Value, Set<String>> sharers = new LinkedHashMap<>();
        Footprint.taken(system.call()).stream()
                .filter(value -> value.safety() == Safety.PLAIN && value != Value.Given.EVENT)
                .forEach(value -> sharers.put(value, new LinkedHashSet<>()));
        for (Call call : sharers.isEmpty() ? Set.<Call>of() : later.get()) {
            Set<Value> taken = Footprint.taken(call);
            boolean takesRoot = taken.stream().anyMatch(Value.Root.class::isInstance);
            sharers.forEach((value, names) -> {
                if (taken.contains(value) || (takesRoot && value instanceof Value.Resource)) {
                    names.add(call.name() + (taken.contains(value) ? "" : " (through the root)"));
                }
            });
        }
        sharers.values().removeIf(Set::isEmpty);
        sharers.forEach((value, names) -> problems.accept(new Problem(
                Tag.RACE,
                system.modeSite(),
                "%s is overlapped and takes %s, which %s may use while it is still running."
                        .formatted(system.name(), Footprint.describe(value), Wording.list(List.copyOf(names))),
                "Give it a snapshot that an earlier system fills, or mark the resource @Shared if it is safe.")));
    }

    /** The rest of its group, all of any fixed step around it, their wrappers, and the handlers that those can fire. */
    private static Set<Call> later(
            Plan plan, Group group, SystemMethod system, List<PhaseNode> ancestors, Doubts doubts) {
        Optional<PhaseNode> loop = ancestors.stream()
                .filter(phase -> phase.traits().timer() instanceof Timer.FixedStep)
                .findFirst();
        List<Member> members = group.members().toList();
        Set<Call> later = new LinkedHashSet<>();
        addCalls(
                plan,
                group,
                members.subList(members.indexOf(loop.isPresent() ? loop.get() : system) + 1, members.size()).stream()
                        .filter(member -> !(member instanceof SystemMethod other && doubts.ofPlace(other)))
                        .toList(),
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
            if (later.stream().anyMatch(call -> call.takes(Value.Given.DISPATCHER))) {
                fired.addAll(plan.schedule().events().keySet());
            }
            plan.groups().stream()
                    .filter(other -> fired.contains(other.trigger().event())
                            && !other.trigger().equals(group.trigger()))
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
