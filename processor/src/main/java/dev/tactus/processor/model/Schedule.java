package dev.tactus.processor.model;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.trait.Constraint;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one {@code @Schedule} says.
 *
 * @param listed its systems, and the phases that it lists, in insertion order
 * @param phases every phase that it has
 * @param excluded the members that it leaves out by name
 * @param events in the order of delivery: the most specific first
 * @param open the phases and events that take code while the game runs
 * @param workers the pool that the root supplies, if it does
 * @param timeSource the wall clock that the root supplies, if it does
 * @param host null unless an engine owns systems of it
 * @param saving null unless it is saveable
 * @param bundles for each that generated code can name, the phases and the classes with systems that it holds, at any
 *     depth
 */
public record Schedule(
        RootType root,
        ClassName frame,
        List<Member> listed,
        Map<ClassName, PhaseNode> phases,
        Set<Member> excluded,
        Map<ClassName, EventType> events,
        List<Machine> machines,
        List<Around> arounds,
        List<Chain> chains,
        Set<ClassName> open,
        ErrorPolicy onError,
        boolean instrument,
        @Nullable Value workers,
        @Nullable Value timeSource,
        @Nullable Host host,
        @Nullable Saving saving,
        Map<ClassName, List<ClassName>> bundles) {
    public PhaseNode phase(ClassName type) {
        return requireNonNull(phases.get(type), type::toString);
    }

    public EventType event(ClassName type) {
        return requireNonNull(events.get(type), type::toString);
    }

    public boolean isOpen(PhaseNode phase) {
        return open.contains(phase.type());
    }

    /** The other events that each event of this type is too. */
    public Stream<ClassName> eventsAbove(EventType event) {
        return event.supertypes().stream().filter(type -> !type.equals(event.name()) && events.containsKey(type));
    }

    public Stream<EventType> openEvents() {
        return events.values().stream().filter(event -> open.contains(event.name()));
    }

    /** Whether an event of this type may be one of an open type. */
    public boolean mayHaveSubscribers(EventType event) {
        return !Collections.disjoint(open, event.supertypes()) || !Collections.disjoint(open, event.overlaps());
    }

    /** Whether each event has a {@code fire} and {@code post} of its own. Compilers compare each overload with every other. */
    public boolean hasTypedEvents() {
        return events.size() <= Limits.TYPED_EVENTS;
    }

    /** The machine of each state. */
    public Map<ClassName, Machine> machinesByState() {
        Map<ClassName, Machine> byState = new HashMap<>();
        machines.forEach(machine -> machine.states().forEach(state -> byState.put(state, machine)));
        return byState;
    }

    public Stream<SystemMethod> systems() {
        return listed.stream().filter(SystemMethod.class::isInstance).map(SystemMethod.class::cast);
    }

    /** Under {@code DISABLE} every system has a toggle. */
    public boolean hasToggle(Member member) {
        return member.traits().toggle().isPresent()
                || (member instanceof SystemMethod && onError == ErrorPolicy.DISABLE);
    }

    /** The systems in insertion order, and then every phase. */
    public Stream<Member> members() {
        return Stream.concat(systems(), phases.values().stream());
    }

    public Stream<Constraint> constraints() {
        return members().flatMap(member -> member.traits().constraints().stream());
    }
}
