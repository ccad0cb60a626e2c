package dev.tactus.processor.check;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that may run beside an overlapped system, by what they take. Each is added before those that follow it. */
final class LaterCalls {
    private record Taker(Call call, String name) {}

    private final Schedule schedule;
    private final Set<Call> calls = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Value, Deque<Taker>> takers = new HashMap<>();
    private final Deque<Taker> takersOfRoot = new ArrayDeque<>();
    private final Map<ClassName, Deque<Taker>> takersOfEvent = new LinkedHashMap<>();
    private final Map<ClassName, Deque<Taker>> writersOfEvent = new LinkedHashMap<>();

    LaterCalls(Schedule schedule) {
        this.schedule = schedule;
    }

    boolean has(Call call) {
        return calls.contains(call);
    }

    /** {@code event} is null for a handler that a later call fires, which is given another object. */
    void add(Call call, Reach reach, @Nullable ClassName event) {
        calls.add(call);
        Taker taker = new Taker(call, call.name());
        reach.values().forEach(value -> {
            push(takers, value, taker);
            if (value instanceof Value.Root && value.safety() != Safety.SHARED) {
                takersOfRoot.push(new Taker(call, call.name() + " (through the root)"));
            }
        });
        if (event != null && reach.has(Value.Given.EVENT)) {
            push(takersOfEvent, event, taker);
            if (reach.uses().stream().anyMatch(use -> use.value() == Value.Given.EVENT && use.writes())) {
                push(writersOfEvent, event, taker);
            }
        }
    }

    private static <K> void push(Map<K, Deque<Taker>> takers, K key, Taker taker) {
        takers.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).push(taker);
    }

    /** The names of those that can reach a value. */
    List<String> users(Value value, Call except) {
        return names(
                Stream.concat(
                        Stream.ofNullable(takers.get(value)).flatMap(Deque::stream),
                        value instanceof Value.Resource ? takersOfRoot.stream() : Stream.empty()),
                except);
    }

    /** The names of those that may be given the very object that a handler of this event has. */
    List<String> handlers(EventType event, boolean writersOnly, Call except) {
        return names(
                (writersOnly ? writersOfEvent : takersOfEvent)
                        .entrySet().stream()
                                .filter(entry -> areRelated(event, schedule.event(entry.getKey())))
                                .flatMap(entry -> entry.getValue().stream()),
                except);
    }

    private static boolean areRelated(EventType one, EventType other) {
        return one.supertypes().contains(other.name()) || other.supertypes().contains(one.name());
    }

    private static List<String> names(Stream<Taker> takers, Call except) {
        Map<String, String> names = new LinkedHashMap<>();
        takers.filter(taker -> !taker.call().equals(except))
                .forEach(taker -> names.putIfAbsent(taker.call().name(), taker.name()));
        return List.copyOf(names.values());
    }
}
