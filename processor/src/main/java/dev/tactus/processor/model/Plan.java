package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A schedule in order, less what it excludes.
 *
 * @param groups the frame first, then start-up and shutdown, then the rest in order of first insertion
 * @param orderings those that hold between the members that are left
 * @param live the members that have something to run: each system, and each phase that holds one, is open, is wrapped
 *     whole, or resumes tasks
 * @param arounds those that wrap something
 * @param cycles the shortest cycle of each set of siblings that wait for one another; a parent that has one keeps its children in insertion order
 * @param shuffle the seed that took the place of insertion order, if one did
 */
public record Plan(
        Schedule schedule,
        List<Group> groups,
        List<Ordering> orderings,
        Set<Member> live,
        List<Around> arounds,
        Map<ClassName, List<Around>> aroundsByPhase,
        List<List<Ordering>> cycles,
        OptionalLong shuffle) {
    public Group frame() {
        return groups.get(0);
    }

    /** The groups that have something to run. */
    public List<Group> liveGroups() {
        return groups.stream()
                .filter(group -> group.steps().stream().anyMatch(this::isLive))
                .toList();
    }

    public boolean isLive(Step step) {
        return live.contains(step.own().get(0));
    }

    public List<Step> live(List<Step> steps) {
        return steps.stream().filter(this::isLive).toList();
    }

    public Stream<Step> steps() {
        List<Step> steps = new ArrayList<>();
        groups.forEach(group -> group.walk((step, ancestors) -> steps.add(step)));
        return steps.stream();
    }

    public Stream<Member> members() {
        return groups.stream().flatMap(Group::members);
    }

    public Stream<SystemMethod> systems() {
        return groups.stream().flatMap(Group::systems);
    }

    /** Every call that the dispatcher makes, but for constructors. */
    public Stream<Call> calls() {
        return Stream.concat(
                members().filter(live::contains).flatMap(Member::calls),
                arounds.stream().map(Around::call));
    }

    /** The calls that running a group makes: those of its members, and then those of their wrappers. */
    public Stream<Call> calls(Group group) {
        Set<PhaseNode> wrapped = new LinkedHashSet<>();
        List<Around> whole = new ArrayList<>();
        group.walk((step, ancestors) -> {
            if (step.isWrappable()) {
                wrapped.addAll(ancestors);
            } else if (step instanceof Step.Block block) {
                whole.addAll(aroundsOfWhole(block.phase()));
            }
        });
        return Stream.concat(
                group.members().filter(live::contains).flatMap(Member::calls),
                Stream.concat(whole.stream(), aroundsWithin(List.copyOf(wrapped)).stream())
                        .map(Around::call));
    }

    /** The wrappers of a serial system with these ancestors, outermost first. */
    public List<Around> aroundsWithin(List<PhaseNode> ancestors) {
        return ancestors.stream()
                .flatMap(phase -> aroundsByPhase.getOrDefault(phase.type(), List.of()).stream())
                .filter(around -> !around.whole())
                .toList();
    }

    /** The wrappers of each pass of a phase, outermost first. A system has none. */
    public List<Around> aroundsOfWhole(Member member) {
        return aroundsByPhase.getOrDefault(member.type(), List.of()).stream()
                .filter(around -> around.whole() && member instanceof PhaseNode)
                .toList();
    }

    public boolean hasOffThreadSystems() {
        return systems().anyMatch(SystemMethod::isOffThread);
    }

    /** What the dispatcher itself needs, whether or not a call takes it: the root's pool and clock, and what it saves. */
    public List<Value> ownValues() {
        List<Value> values = new ArrayList<>();
        if (schedule.workers() != null
                && (hasOffThreadSystems() || Reach.of(calls()).has(Value.Given.WORKERS))) {
            values.add(schedule.workers());
        }
        if (schedule.timeSource() != null && systems().anyMatch(SystemMethod::readsWallClock)) {
            values.add(schedule.timeSource());
        }
        if (schedule.saving() != null) {
            schedule.saving().items(this).forEach(item -> values.add(item.value()));
            schedule.saving().codecs().forEach(codec -> values.add(codec.value()));
        }
        return values;
    }

    /** Each way to a value that a call or the dispatcher needs. A host is handed the root's pool. */
    public Stream<Value> values() {
        List<Value> own = ownValues();
        if (schedule.host() != null && schedule.workers() != null) {
            own.add(schedule.workers());
        }
        return Stream.concat(Reach.of(calls()).uses().stream(), Reach.from(own).uses().stream())
                .map(Reach.Use::value);
    }
}
