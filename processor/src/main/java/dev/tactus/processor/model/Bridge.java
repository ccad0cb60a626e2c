package dev.tactus.processor.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a dispatcher leaves to generated Kotlin, since Java cannot do it.
 *
 * @param name the simple name of the Kotlin object, which lies in the root's package
 * @param calls each takes its receiver, if it has one, and then its arguments
 * @param reads getters, each of which takes the root
 */
public record Bridge(String name, List<Call> calls, List<Linkage> reads) {
    /** Empty if Java can do it all. */
    public static Optional<Bridge> of(Plan plan) {
        Map<String, Call> calls = new TreeMap<>();
        Map<String, Linkage> reads = new TreeMap<>();
        Stream.Builder<Call> constructors = Stream.builder();
        for (Value value : plan.values().toList()) {
            if (value instanceof Value.Instance instance) {
                constructors.add(instance.constructor());
            } else if (value instanceof Value.Resource resource
                    && resource.getter() != null
                    && resource.getter().isBridged()) {
                reads.put(resource.getter().name(), resource.getter());
            }
        }
        Stream.concat(plan.calls(), constructors.build())
                .filter(call -> call.linkage().isBridged())
                .forEach(call -> calls.put(call.jvmName(), call));
        String name = nameFor(plan.schedule().root().dispatcher().simpleName());
        return calls.isEmpty() && reads.isEmpty()
                ? Optional.empty()
                : Optional.of(new Bridge(name, List.copyOf(calls.values()), List.copyOf(reads.values())));
    }

    public static String nameFor(String dispatcher) {
        return dispatcher + "Bridge";
    }
}
