package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Timer;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.order.Handlers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An overlapped system shares nothing with what may run before it is joined: the rest of its group, all of any fixed
 * step around it, their wrappers, and the handlers that those can fire. A group is read once, from its end.
 */
final class OverlapRule {
    private final Plan plan;
    private final Footprints footprints;
    private final Doubts doubts;
    private final Group group;
    private final Handlers.Search fired;
    private final LaterCalls later;
    private final Deque<Problem> found = new ArrayDeque<>();

    private OverlapRule(Plan plan, Footprints footprints, Doubts doubts, Group group, Handlers handlers) {
        this.plan = plan;
        this.footprints = footprints;
        this.doubts = doubts;
        this.group = group;
        // The dispatcher joins a group's overlapped systems before it runs that group again.
        this.fired = handlers.searchBeside(group);
        this.later = new LaterCalls(plan.schedule());
    }

    static void check(Plan plan, Footprints footprints, Doubts doubts, Consumer<Problem> problems) {
        Handlers handlers = Handlers.possible(plan);
        for (Group group : plan.groups()) {
            if (group.systems().anyMatch(OverlapRule::isOverlapped) && !doubts.ofOrder(group)) {
                OverlapRule rule = new OverlapRule(plan, footprints, doubts, group, handlers);
                rule.readBackwards(group.steps(), List.of(), false);
                rule.found.forEach(problems);
            }
        }
    }

    private static boolean isOverlapped(SystemMethod system) {
        return system.mode() == SystemMethod.Mode.OVERLAPPED;
    }

    private void readBackwards(List<Step> steps, List<PhaseNode> ancestors, boolean inFixedStep) {
        List<Around> wrappers = plan.aroundsWithin(ancestors);
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            boolean loops = !inFixedStep
                    && step instanceof Step.Block block
                    && block.phase().traits().timer() instanceof Timer.FixedStep;
            if (step instanceof Step.Block block) {
                readBackwards(block.steps(), block.path(ancestors), inFixedStep || loops);
            }
            if (loops || !(inFixedStep || step instanceof Step.Block)) {
                check(step);
            }
            for (int j = step.own().size() - 1; j >= 0; j--) {
                add(step.own().get(j), step.isWrappable() ? wrappers : List.of());
            }
        }
    }

    private void add(Member member, List<Around> wrappers) {
        if (!plan.live().contains(member) || (member instanceof SystemMethod system && doubts.ofPlace(system))) {
            return;
        }
        member.calls().forEach(call -> add(call, group.eventOf(member)));
        wrappers.forEach(wrapper -> add(wrapper.call(), null));
    }

    private void add(Call call, @Nullable ClassName event) {
        if (later.has(call)) {
            return;
        }
        Reach reach = Reach.of(call);
        for (Group handlers : fired.from(reach)) {
            plan.calls(handlers)
                    .filter(handler -> !later.has(handler))
                    .forEach(handler -> later.add(handler, Reach.of(handler), null));
        }
        later.add(call, reach, event);
    }

    private void check(Step step) {
        List<Problem> problems = step.systems()
                .filter(system -> isOverlapped(system) && !doubts.ofPlace(system))
                .map(footprints::of)
                .flatMap(footprint -> footprint
                        .taken()
                        .map(Reach.Use::value)
                        .distinct()
                        .flatMap(value -> (value == Value.Given.EVENT
                                        ? onEvent(footprint)
                                        : onResource(footprint, value))
                                .stream()))
                .toList();
        for (int i = problems.size() - 1; i >= 0; i--) {
            found.push(problems.get(i));
        }
    }

    private Optional<Problem> onResource(Footprint footprint, Value value) {
        return race(
                footprint.system(),
                "takes " + Footprint.describe(value),
                later.users(value, footprint.system().call()),
                "use",
                "Give it a snapshot that an earlier system fills, or mark the resource @Shared if it is safe.");
    }

    /** Unlike a resource, an event is given to each handler to read, so only a declared write races. */
    private Optional<Problem> onEvent(Footprint footprint) {
        boolean writes = footprint.written().anyMatch(use -> use.value() == Value.Given.EVENT);
        return race(
                footprint.system(),
                writes ? "writes the event" : "takes the event",
                later.handlers(
                        requireNonNull(footprint.event()),
                        !writes,
                        footprint.system().call()),
                writes ? "use" : "write",
                "Write to the event in a serial handler that runs earlier, or mark its class @Shared if it is safe.");
    }

    private static Optional<Problem> race(
            SystemMethod system, String does, List<String> others, String othersDo, String fix) {
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(new Problem(
                        Tag.RACE,
                        system.modeSite(),
                        "%s is overlapped and %s, which %s may %s while it is still running."
                                .formatted(system.name(), does, Wording.list(others), othersDo),
                        fix));
    }
}
