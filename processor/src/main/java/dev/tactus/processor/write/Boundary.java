package dev.tactus.processor.write;

import com.palantir.javapoet.ParameterSpec;
import dev.tactus.processor.model.Value;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The scope inside a new method or inner class. It notes each value that must be handed in, as the code asks for it. */
final class Boundary implements Scope {
    private static final List<Value> ORDER = List.of(Value.Given.EVENT, Value.Given.TIME, Value.Given.DT);

    private final Scope outer;
    private final Names names;
    private final boolean otherThread;
    private final Map<Value, ParameterSpec> handedIn = new LinkedHashMap<>();

    Boundary(Scope outer, Names names, boolean otherThread) {
        this.outer = outer;
        this.names = names;
        this.otherThread = otherThread;
    }

    @Override
    public Expression get(Value value) {
        Expression outside = outer.get(value);
        if (outside.reach() == Expression.Reach.FIELD || (outside.reach() == Expression.Reach.LIVE && !otherThread)) {
            return outside;
        }
        ParameterSpec variable = handedIn.computeIfAbsent(
                value,
                unused -> ParameterSpec.builder(
                                outside.type(),
                                ORDER.contains(value)
                                        ? value.name().toLowerCase(Locale.ROOT)
                                        : names.local("resource", value.name()))
                        .build());
        return Expression.local(variable.name(), variable.type());
    }

    /** The values that were asked for, each with the variable that holds it inside. */
    List<Map.Entry<Value, ParameterSpec>> handedIn() {
        return handedIn.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> ORDER.indexOf(entry.getKey())))
                .toList();
    }
}
