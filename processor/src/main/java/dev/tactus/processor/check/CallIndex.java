package dev.tactus.processor.check;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls by what they can reach. Each is listed before those that were added earlier. */
final class CallIndex {
    /** A call, and the group that it runs in. */
    record Entry(Call call, Trigger group, boolean throughRoot) {
        String name() {
            return call.name() + (throughRoot ? " (through the root)" : "");
        }
    }

    private final Schedule schedule;
    private final Map<Value, Deque<Entry>> ofValue = new HashMap<>();
    private final Deque<Entry> ofRoot = new ArrayDeque<>();
    private final Map<ClassName, Deque<Entry>> ofEvent = new LinkedHashMap<>();
    private final Map<ClassName, Deque<Entry>> writersOfEvent = new LinkedHashMap<>();

    CallIndex(Schedule schedule) {
        this.schedule = schedule;
    }

    void add(Call call, Reach reach, Trigger group, @Nullable ClassName event) {
        Entry taker = new Entry(call, group, false);
        reach.values().forEach(value -> {
            push(ofValue, value, taker);
            if (value instanceof Value.Root && value.safety() != Safety.SHARED) {
                ofRoot.push(new Entry(call, group, true));
            }
        });
        if (event != null && reach.has(Value.Given.EVENT)) {
            push(ofEvent, event, taker);
            if (reach.uses().stream().anyMatch(use -> use.value() == Value.Given.EVENT && use.writes())) {
                push(writersOfEvent, event, taker);
            }
        }
    }

    private static <K> void push(Map<K, Deque<Entry>> takers, K key, Entry taker) {
        takers.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).push(taker);
    }

    Stream<Entry> of(Value value) {
        return Stream.concat(
                Stream.ofNullable(ofValue.get(value)).flatMap(Deque::stream),
                value instanceof Value.Resource ? ofRoot.stream() : Stream.empty());
    }

    /** The calls that may be given the very object that a handler of this event has. */
    Stream<Entry> ofEvent(EventType event, boolean writersOnly) {
        return (writersOnly ? writersOfEvent : ofEvent)
                .entrySet().stream()
                        .filter(entry -> areRelated(event, schedule.event(entry.getKey())))
                        .flatMap(entry -> entry.getValue().stream());
    }

    private static boolean areRelated(EventType one, EventType other) {
        return one.supertypes().contains(other.name()) || other.supertypes().contains(one.name());
    }
}
