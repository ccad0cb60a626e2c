package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Timer;
import dev.tactus.processor.order.Handlers;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An overlapped system shares nothing with what may run before it is joined: the rest of its group, all of any fixed
 * step around it, their wrappers, and the handlers that those can fire. A group is read once, from its end.
 */
final class OverlapRule {
    private final Plan plan;
    private final Map<SystemMethod, Footprint> footprints;
    private final UncertainSystems uncertain;
    private final Handlers handlers;
    private final CallIndex inHandlers;

    private OverlapRule(Plan plan, Map<SystemMethod, Footprint> footprints, UncertainSystems uncertain) {
        this.plan = plan;
        this.footprints = footprints;
        this.uncertain = uncertain;
        this.handlers = Handlers.possible(plan);
        this.inHandlers = new CallIndex(plan.schedule());
        plan.groups().stream()
                .filter(group -> group.trigger().event() != null)
                .forEach(group ->
                        plan.calls(group).forEach(call -> inHandlers.add(call, Reach.of(call), group.trigger(), null)));
    }

    static void check(
            Plan plan, Map<SystemMethod, Footprint> footprints, UncertainSystems uncertain, Problems problems) {
        OverlapRule rule = new OverlapRule(plan, footprints, uncertain);
        for (Group group : plan.groups()) {
            if (group.systems().anyMatch(OverlapRule::isOverlapped) && !uncertain.ofOrder(group)) {
                rule.new BackwardPass(group).problems().forEach(problems);
            }
        }
    }

    private static boolean isOverlapped(SystemMethod system) {
        return system.mode() == SystemMethod.Mode.OVERLAPPED;
    }

    /** One pass over a group, which knows at each step what may run after it. */
    private final class BackwardPass {
        private final Group group;
        private final Handlers.Search fired;
        private final CallIndex later = new CallIndex(plan.schedule());
        private final Set<Call> known = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Deque<Problem> found = new ArrayDeque<>();

        BackwardPass(Group group) {
            this.group = group;
            // The dispatcher joins a group's overlapped systems before it runs that group again.
            this.fired = handlers.searchBeside(group.trigger());
        }

        Collection<Problem> problems() {
            readBackwards(group.steps(), List.of(), false);
            return found;
        }

        private void readBackwards(List<Step> steps, List<PhaseNode> ancestors, boolean inFixedStep) {
            List<Around> wrappers = plan.aroundsWithin(ancestors);
            for (int i = steps.size() - 1; i >= 0; i--) {
                Step step = steps.get(i);
                boolean loops = !inFixedStep
                        && step instanceof Step.Block block
                        && block.phase().traits().timer() instanceof Timer.FixedStep;
                if (step instanceof Step.Block block) {
                    // What a wrapper does after proceed follows all that the phase holds.
                    plan.aroundsOfWhole(block.phase()).forEach(wrapper -> add(wrapper.call(), null));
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
            if (!plan.live().contains(member) || (member instanceof SystemMethod system && uncertain.ofPlace(system))) {
                return;
            }
            member.calls().forEach(call -> add(call, group.eventOf(member)));
            wrappers.forEach(wrapper -> add(wrapper.call(), null));
        }

        private void add(Call call, @Nullable ClassName event) {
            if (known.add(call)) {
                Reach reach = Reach.of(call);
                later.add(call, reach, group.trigger(), event);
                fired.add(reach);
            }
        }

        private void check(Step step) {
            List<Problem> problems = step.systems()
                    .filter(system -> isOverlapped(system) && !uncertain.ofPlace(system))
                    .map(footprints::get)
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
                    Stream.concat(later.of(value), inHandlers.of(value).filter(taker -> fired.has(taker.group()))),
                    "use",
                    "Give it a snapshot that an earlier system fills, or mark the resource @Shared if it is safe.");
        }

        /** Each handler is given the event to read, so only a declared write races. A later event is another object. */
        private Optional<Problem> onEvent(Footprint footprint) {
            boolean writes = footprint.written().anyMatch(use -> use.value() == Value.Given.EVENT);
            return race(
                    footprint.system(),
                    writes ? "writes the event" : "takes the event",
                    later.ofEvent(requireNonNull(footprint.event()), !writes),
                    writes ? "use" : "write",
                    "Write to the event in a serial handler that runs earlier, or mark its class @Shared if it is safe.");
        }
    }

    private static Optional<Problem> race(
            SystemMethod system, String does, Stream<CallIndex.Entry> takers, String othersDo, String fix) {
        Map<String, String> others = new LinkedHashMap<>();
        takers.filter(taker -> !taker.call().equals(system.call()))
                .forEach(taker -> others.putIfAbsent(taker.call().id(), taker.name()));
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(Tag.RACE
                        .at(system.modeSite())
                        .cause(
                                "%s is overlapped and %s, which %s may %s while it is still running.",
                                system, does, List.copyOf(others.values()), othersDo)
                        .fix(fix));
    }
}
