package dev.tactus.processor.read;

import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import java.util.List;

/** What a parameter may not be, given what its method is called as and the parameters before it. */
final class ParameterRules {
    private ParameterRules() {}

    /** Returns the value, or the mistake in its place. */
    static Value check(
            Parameter parameter, Value value, CallReader.Role role, List<Argument> earlier, Resources resources) {
        if (parameter.forEach().isPresent() && role != CallReader.Role.SYSTEM) {
            return parameter.refuse(parameter
                    .forEach()
                    .get()
                    .problem(
                            Tag.INVALID_PARAMETER,
                            "has no meaning, since that is not a system.",
                            "Take the whole collection instead."));
        }
        if (value instanceof Value.Each
                && earlier.stream().anyMatch(argument -> argument.value() instanceof Value.Each)) {
            return parameter.refuse(parameter
                    .forEach()
                    .orElseThrow()
                    .problem(
                            Tag.INVALID_PARAMETER, "is its second.", "Keep one, and take the other collection whole."));
        }
        if (value == Value.Given.INVOCATION && role != CallReader.Role.AROUND) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", but it wraps nothing.",
                    "Remove the parameter, or make this an @Around method.");
        }
        if (value == Value.Given.DT) {
            return dt(parameter, role, earlier, resources);
        }
        if (role == CallReader.Role.CONSTRUCTOR && value instanceof Value.Resource resource && resource.replaceable()) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", but %s.%s can be replaced, and the instance would keep the old one."
                            .formatted(Symbols.name(resources.root()), resource.name()),
                    resources.root().getKind().isInterface()
                            ? "Take it as a parameter of the system."
                            : "Make it final, or take it as a parameter of the system.");
        }
        return value;
    }

    private static Value dt(Parameter parameter, CallReader.Role role, List<Argument> earlier, Resources resources) {
        if (resources.named(parameter.name()).isPresent()) {
            return parameter.refuse(
                    Tag.AMBIGUOUS_RESOURCE,
                    ", which would be dt, but is named like the resource %s.%s."
                            .formatted(Symbols.name(resources.root()), parameter.name()),
                    "Add @From(\"%s\") to take the resource, or rename the parameter to take dt."
                            .formatted(parameter.name()));
        }
        if (role == CallReader.Role.CONSTRUCTOR) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", but there is no dt before the first frame.",
                    "Take dt in the system, or pick a resource with @From.");
        }
        if (earlier.stream().anyMatch(argument -> argument.value() == Value.Given.DT)) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", but only one bare float or double can be dt.",
                    "Pick a resource for the other with @From, or remove it.");
        }
        return Value.Given.DT;
    }
}
