package dev.tactus.processor.model;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.model.trait.Gates;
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
 * @param suppressions the sorted {@code @SuppressWarnings} keys of what the user's declarations can cause in generated
 *     code
 * @param unimportable the deprecated classes, whose import warns under release 8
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
        Map<ClassName, List<ClassName>> bundles,
        Set<String> suppressions,
        Set<ClassName> unimportable) {
    public PhaseNode phase(ClassName type) {
        return requireNonNull(phases.get(type), type::toString);
    }

    public EventType event(ClassName type) {
        return requireNonNull(events.get(type), type::toString);
    }

    public Stream<EventType> openEvents() {
        return events.values().stream().filter(event -> open.contains(event.name()));
    }

    /** Whether an event of this type may be one of an open type. */
    public boolean mayHaveSubscribers(EventType event) {
        return open.stream()
                .anyMatch(type ->
                        event.supertypes().contains(type) || event.overlaps().contains(type));
    }

    public Stream<SystemMethod> systems() {
        return listed.stream().filter(SystemMethod.class::isInstance).map(SystemMethod.class::cast);
    }

    /** Under {@code DISABLE} every system has a toggle. */
    public boolean hasToggle(Member member) {
        return member.traits().gates().toggle() != Gates.Toggle.NONE
                || (member instanceof SystemMethod && onError == ErrorPolicy.DISABLE);
    }

    /** The systems in insertion order, and then every phase. */
    public Stream<Member> members() {
        return Stream.concat(systems(), phases.values().stream());
    }

    public Schedule withoutExclusions() {
        return with(Set.of(), suppressions, unimportable);
    }

    public Schedule suppressing(Set<String> keys, Set<ClassName> deprecated) {
        return with(excluded, keys, deprecated);
    }

    private Schedule with(Set<Member> newExcluded, Set<String> keys, Set<ClassName> deprecated) {
        return new Schedule(
                root,
                frame,
                listed,
                phases,
                newExcluded,
                events,
                machines,
                arounds,
                chains,
                open,
                onError,
                instrument,
                workers,
                timeSource,
                host,
                saving,
                bundles,
                keys,
                deprecated);
    }

    /** How a sentence about it starts. */
    public String title() {
        return "The schedule of " + Wording.name(root.name());
    }
}
