package dev.tactus.processor.order;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the groups of handlers that run inside a call: those of the events that it sends, and that those send. */
public final class Handlers {
    private final List<Group> groups;
    private final Map<ClassName, Integer> numbers = new HashMap<>();
    private final Map<ClassName, BitSet> byEvent = new HashMap<>();
    private final Map<Integer, BitSet> byGroup = new HashMap<>();
    private final Function<ClassName, Stream<ClassName>> typesOf;
    private final Function<Group, Reach> reachOf;
    private final boolean dispatcherSends;

    private Handlers(
            Plan plan,
            Function<ClassName, Stream<ClassName>> typesOf,
            Function<Group, Reach> reachOf,
            boolean dispatcherSends) {
        this.groups = plan.groups().stream()
                .filter(group -> group.trigger().event() != null)
                .toList();
        groups.forEach(group -> numbers.put(group.trigger().type(), numbers.size()));
        this.typesOf = typesOf;
        this.reachOf = reachOf;
        this.dispatcherSends = dispatcherSends;
    }

    /** All that could run: conditions and wrappers send too, and so can whoever holds the dispatcher. */
    public static Handlers possible(Plan plan) {
        Schedule schedule = plan.schedule();
        return new Handlers(
                plan,
                sent -> Stream.concat(
                        schedule.event(sent).supertypes().stream(), schedule.event(sent).overlaps().stream()),
                group -> Reach.of(plan.calls(group)),
                true);
    }

    /** The handlers that systems ask for: of each {@code Events<E>}, the handlers of E and of the events that extend it. */
    static Handlers declared(Plan plan) {
        return new Handlers(
                plan,
                sent -> plan.schedule().events().values().stream()
                        .map(EventType::supertypes)
                        .filter(supertypes -> supertypes.contains(sent))
                        .flatMap(Set::stream),
                group -> Reach.of(group.systems().map(SystemMethod::call)),
                false);
    }

    /** The groups that run inside some calls. */
    Stream<Group> inside(Stream<Call> calls) {
        Search search = new Search(new BitSet());
        if (!groups.isEmpty()) {
            search.add(Reach.of(calls));
        }
        return search.found.stream().mapToObj(groups::get);
    }

    /** A search that neither finds this group nor looks at what it sends. */
    public Search searchBeside(Trigger group) {
        return new Search(numbered(Stream.ofNullable(group.event())));
    }

    /** The groups that a growing set of calls sets off. Each is looked into once, however many calls lead to it. */
    public final class Search {
        private final BitSet passedOver;
        private final BitSet found = new BitSet();

        private Search(BitSet passedOver) {
            this.passedOver = passedOver;
        }

        public void add(Reach reach) {
            BitSet next = direct(reach);
            for (dropKnown(next); !next.isEmpty(); dropKnown(next)) {
                int number = next.nextSetBit(0);
                found.set(number);
                next.or(byGroup.computeIfAbsent(number, unused -> direct(reachOf.apply(groups.get(number)))));
            }
        }

        private void dropKnown(BitSet next) {
            next.andNot(found);
            next.andNot(passedOver);
        }

        public boolean has(Trigger group) {
            return numbered(Stream.ofNullable(group.event())).intersects(found);
        }
    }

    private BitSet direct(Reach reach) {
        BitSet direct = new BitSet();
        if (dispatcherSends && reach.has(Value.Given.DISPATCHER)) {
            direct.set(0, groups.size());
        }
        reach.sent().forEach(event -> direct.or(byEvent.computeIfAbsent(event, sent -> numbered(typesOf.apply(sent)))));
        return direct;
    }

    private BitSet numbered(Stream<ClassName> events) {
        BitSet numbered = new BitSet();
        events.filter(numbers::containsKey).map(numbers::get).forEach(numbered::set);
        return numbered;
    }
}
