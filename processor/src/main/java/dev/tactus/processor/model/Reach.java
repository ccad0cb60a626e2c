package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that some calls can get hold of: their receivers and arguments, and what the helpers among those were built
 * from, at any depth. A helper is opened once, however many of the calls take it.
 */
public final class Reach {
    /**
     * One way to a value.
     *
     * @param parameter the parameter, of a call or of a helper's constructor, that takes it; null for a receiver
     * @param from the way to the helper that holds it; null if the call has it itself
     * @param guard the nearest {@code @Shared} helper on that way, which answers for what is done through it
     */
    public record Use(
            Value value,
            @Nullable Argument parameter,
            @Nullable Use from,
            @Nullable Value guard) {
        public boolean writes() {
            return parameter != null && parameter.writes();
        }

        /** The receiver or the argument of the call at which the way begins. */
        public Use start() {
            Use start = this;
            for (Use next = from; next != null; next = next.from) {
                start = next;
            }
            return start;
        }
    }

    private record Opened(Value helper, @Nullable Value guard) {}

    private final List<Use> uses = new ArrayList<>();

    private Reach() {}

    public static Reach of(Call call) {
        return of(Stream.of(call));
    }

    public static Reach of(Stream<Call> calls) {
        Reach reach = new Reach();
        Set<Opened> opened = new HashSet<>();
        calls.forEachOrdered(call -> {
            if (call.receiver() != null) {
                reach.follow(new Use(call.receiver(), null, null, null), opened);
            }
            call.arguments().forEach(argument -> reach.follow(new Use(argument.value(), argument, null, null), opened));
        });
        return reach;
    }

    /** These values, and what the helpers among them were built from. */
    public static Reach from(List<Value> values) {
        Reach reach = new Reach();
        Set<Opened> opened = new HashSet<>();
        values.forEach(value -> reach.follow(new Use(value, null, null, null), opened));
        return reach;
    }

    private void follow(Use start, Set<Opened> opened) {
        Deque<Use> next = new ArrayDeque<>(List.of(start));
        while (!next.isEmpty()) {
            Use use = next.remove();
            uses.add(use);
            if (use.value() instanceof Value.Each each) {
                next.add(new Use(each.source(), use.parameter(), use.from(), use.guard()));
            } else if (use.value() instanceof Value.Instance helper) {
                // A system that runs on a @Shared instance is inside it, where no lock of that instance need be held.
                Value guard = helper.safety() == Safety.SHARED && use.parameter() != null ? helper : use.guard();
                if (opened.add(new Opened(helper, guard))) {
                    helper.constructor()
                            .arguments()
                            .forEach(argument -> next.add(new Use(argument.value(), argument, use, guard)));
                }
            }
        }
    }

    /** Call by call, the receiver first, and within each argument the nearest first. */
    public List<Use> uses() {
        return uses;
    }

    public Stream<Value> values() {
        return uses.stream().map(Use::value).distinct();
    }

    public boolean has(Value value) {
        return firstUse(value).isPresent();
    }

    public Optional<Use> firstUse(Value value) {
        return uses.stream().filter(use -> use.value().equals(value)).findFirst();
    }

    public boolean hasMissing() {
        return uses.stream().anyMatch(use -> use.value() instanceof Value.Missing);
    }

    /** The {@code E} of each {@code Events<E>}. */
    public Stream<ClassName> sent() {
        return values().filter(Value.Sender.class::isInstance).map(sender -> ((Value.Sender) sender).event());
    }
}
