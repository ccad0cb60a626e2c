package dev.tactus.processor.check;

import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a system's declaration says that it touches, less all that is safe anywhere. */
record Footprint(SystemMethod system, Set<Value> taken, Map<Value, Site> written) {
    static Footprint of(SystemMethod system) {
        Call call = system.call();
        Map<Value, Site> written = new LinkedHashMap<>();
        if (call.receiver() != null && call.receiver().hasFields()) {
            written.put(call.receiver(), system.modeSite());
        }
        call.forEach()
                .filter(each -> each.value().safety() != Safety.SHARED)
                .ifPresent(each -> written.put(((Value.Each) each.value()).source(), each.site()));
        declaredWrites(call).forEach(argument -> written.put(argument.value(), argument.site()));
        written.keySet().removeIf(value -> value.safety() == Safety.SHARED);
        return new Footprint(system, taken(call), written);
    }

    /** An instance with no fields holds nothing to race on. */
    static Set<Value> taken(Call call) {
        return call.values()
                .filter(value -> value.safety() != Safety.SHARED && !(value instanceof Value.Each))
                .filter(value ->
                        value.hasFields() || !(value instanceof Value.Instance || value instanceof Value.Singleton))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The marked parameters that could race, other than its elements. */
    static Stream<Argument> declaredWrites(Call call) {
        return marked(call)
                .filter(argument -> !(argument.value() instanceof Value.Each)
                        && argument.value().safety() != Safety.SHARED);
    }

    /** Every {@code @Writes} parameter of a method and of its instance's constructor. */
    static Stream<Argument> marked(Call call) {
        Stream<Argument> held = call.receiver() instanceof Value.Instance instance
                ? instance.constructor().arguments().stream()
                : Stream.empty();
        return Stream.concat(call.arguments().stream(), held).filter(Argument::writes);
    }

    /** What messages call a value. */
    static String describe(Value value) {
        if (value instanceof Value.Given given) {
            return given == Value.Given.EVENT
                    ? "the event"
                    : Wording.capitalize(given.name().toLowerCase(Locale.ROOT));
        }
        if (value instanceof Value.Root) {
            return "the root " + value.name();
        }
        return value instanceof Value.Instance || value instanceof Value.Singleton
                ? "the instance of " + value.name()
                : value.name();
    }
}
