package dev.tactus.processor.bind;

import dev.tactus.From;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a parameter may not be, given what its method is called as and the parameters before it. */
final class ParameterRules {
    private static final Pattern TIME = Pattern.compile("[tdf]|.*(dt|delta|time|step|sec|tick|elapsed|frame|tpf).*");

    private final Inventory inventory;
    private final Symbols symbols;
    private final Resources resources;
    /** The root's fields by their loose names, but for those that another package's base class keeps to itself. */
    private final Map<String, List<SourceProperty>> fields;

    ParameterRules(Inventory inventory) {
        this.inventory = inventory;
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.fields = symbols.fields(resources.root()).stream()
                .filter(field -> field.visibility() == Declaration.Visibility.PUBLIC
                        || field.owner().packageName().equals(resources.home()))
                .collect(Collectors.groupingBy(field -> Parameter.loosely(field.name())));
    }

    /** Returns the value, or the mistake in its place. */
    Value check(Parameter parameter, Value value, List<Argument> earlier) {
        CallRequest.Role role = parameter.request().role();
        if (parameter.forEach().isPresent() && role != CallRequest.Role.SYSTEM) {
            return refuseForEach(
                    parameter, "has no meaning, since that is not a system.", "Take the whole collection instead.");
        }
        if (value instanceof Value.Each
                && earlier.stream().anyMatch(argument -> argument.value() instanceof Value.Each)) {
            return refuseForEach(parameter, "is its second.", "Keep one, and take the other collection whole.");
        }
        if (parameter.writes().isPresent() && parameter.type().isPrimitive()) {
            String fix = "Remove it, or take the object that holds the value.";
            return parameter.refuse(parameter.writes().get().misplaced("a primitive is passed as a copy", fix));
        }
        if (value == Value.Given.INVOCATION && role != CallRequest.Role.AROUND) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", but it wraps nothing.",
                    "Remove the parameter, or make this an @Around method.");
        }
        if (value == Value.Given.STATE_CHANGE && role == CallRequest.Role.CONSTRUCTOR) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER, ", but no state changes then.", "Take it in an @OnEnter or @OnExit system.");
        }
        if (parameter.type().qualifiedName().equals(RuntimeNames.SAVEABLE_DISPATCHER)
                && value == Value.Given.DISPATCHER
                && !inventory.schedule().flag("saveable")) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    Wording.format(", but the schedule of %s is not saveable.", resources.root()),
                    "Add saveable = true to its @Schedule, or take a Dispatcher.");
        }
        if (value == Value.Given.DT) {
            return dt(parameter, role, earlier);
        }
        if (isWrongDt(parameter, value)) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", but dt is in seconds, and comes only as a bare float or double.",
                    "Change its type, or pick a resource with @From.");
        }
        if (takesResourceAgain(parameter, value, earlier)) {
            String fix = resources.fixToAdd(
                    resources.spelt(parameter.type()),
                    parameter.isNamedLike(value.name()) ? "other" : parameter.name());
            return parameter.refuse(
                    Tag.MISSING_RESOURCE,
                    ", but %s, the one resource that fits, fills an earlier parameter.".formatted(value.name()),
                    "Pick each with @From. " + fix);
        }
        if (role == CallRequest.Role.CONSTRUCTOR
                && value instanceof Value.Resource resource
                && resource.replaceable()) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    Wording.format(
                            ", but %s.%s can be replaced, and the instance would keep the old one.",
                            resources.root(), resource.name()),
                    resources.root().isInterface()
                            ? "Take it as a parameter of the system."
                            : "Make it final, or take it as a parameter of the system.");
        }
        return value;
    }

    private static Value refuseForEach(Parameter parameter, String cause, String fix) {
        Mirror forEach = parameter.forEach().orElseThrow();
        return parameter.refuse(
                forEach.problem(Tag.INVALID_PARAMETER).cause(cause).fix(fix));
    }

    /** Such as {@code int dt}, which would otherwise take any {@code int} of the root. */
    private static boolean isWrongDt(Parameter parameter, Value value) {
        return (parameter.isNamedLike("dt") || parameter.isNamedLike("deltaTime"))
                && parameter.isBare()
                && !parameter.hasDefault()
                && parameter.type().boxed().name().isBoxedPrimitive()
                && !parameter.isNamedLike(value.name());
    }

    /** Such as {@code int width, int height} beside one {@code int}. An event may fill one of the two. */
    private boolean takesResourceAgain(Parameter parameter, Value value, List<Argument> earlier) {
        return value instanceof Value.Resource
                && parameter.isBare()
                && earlier.stream()
                        .anyMatch(other -> other.value() == value
                                && other.type().equals(parameter.type().name())
                                && Annotations.ofParameter(parameter.request().method(), other.index()).stream()
                                        .noneMatch(mirror -> mirror.is(From.class)))
                && inventory.events().stream().noneMatch(event -> event.type().isAssignableTo(parameter.type()));
    }

    private Value dt(Parameter parameter, CallRequest.Role role, List<Argument> earlier) {
        Optional<String> namesake =
                resources.named(parameter.name()).map(Resources.Entry::name).or(() -> fieldLike(parameter));
        if (namesake.isPresent()) {
            boolean readable = resources.named(namesake.get()).isPresent();
            return parameter.refuse(
                    Tag.AMBIGUOUS_RESOURCE,
                    Wording.format(
                            ", which would be dt, but is named like the %s %s.%s.",
                            readable ? "resource" : "field", resources.root(), namesake.get()),
                    (readable
                                            ? "Add @From(\"%s\") to take the resource"
                                            : "Open the field to the package and add @From(\"%s\") to take it")
                                    .formatted(namesake.get())
                            + ", or rename the parameter to take dt.");
        }
        if (parameter.name().equals("alpha")
                && role != CallRequest.Role.CONSTRUCTOR
                && numberLike(parameter).isEmpty()) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", but a bare float or double is dt.",
                    "To blend two steps, take a FrameTime and call its alpha(). Or pick a resource with @From.");
        }
        boolean meansTime = parameter.name().equals("dt")
                || TIME.matcher(Parameter.loosely(parameter.name())).matches();
        boolean isSecond = earlier.stream().anyMatch(argument -> argument.value() == Value.Given.DT)
                || (!meansTime && hasNamedDt(parameter.request().function()));
        if (role == CallRequest.Role.CONSTRUCTOR || isSecond) {
            String cause = isSecond
                    ? ", but only one bare float or double can be dt."
                    : ", but there is no dt before the first frame.";
            String add = resources.fixToAdd(resources.spelt(parameter.type()), parameter.name());
            String fix = meansTime
                    ? (isSecond ? "Remove it" : "Take dt in the system") + ", or pick a resource with @From."
                    : "Put @From(\"%s\") on it. %s".formatted(parameter.name(), add);
            return parameter.refuse(Tag.INVALID_PARAMETER, cause, fix);
        }
        return (meansTime || !parameter.element().hasName() ? Optional.<SourceProperty>empty() : numberLike(parameter))
                .map(field -> parameter.refuse(
                        Tag.AMBIGUOUS_RESOURCE,
                        Wording.format(", which would be dt, but is named like %s.", field),
                        Wording.format(
                                "Take the %s and read it there, or rename the parameter to take dt.", field.owner())))
                .orElse(Value.Given.DT);
    }

    private static boolean hasNamedDt(SourceFunction function) {
        return function.parameters().stream()
                .anyMatch(other ->
                        other.name().equals("dt") && other.annotations().isEmpty());
    }

    /** A field of the handler's event or of a resource, which a parameter of its name and type surely means. */
    private Optional<SourceProperty> numberLike(Parameter parameter) {
        return Stream.concat(
                        parameter.request().event().stream(),
                        resources.entries().all().stream().flatMap(entry -> entry.type().sourceClass().stream()))
                .filter(type -> !type.isInJdk())
                .flatMap(type -> symbols.fields(type).stream())
                .filter(field ->
                        field.name().equals(parameter.name()) && field.type().isSame(parameter.type()))
                .findFirst();
    }

    /** {@code gravity} is named like the constant {@code GRAVITY}, but {@code dt} beside a {@code DT} means what it says. */
    private Optional<String> fieldLike(Parameter parameter) {
        return fields.getOrDefault(Parameter.loosely(parameter.name()), List.of()).stream()
                .filter(field -> field.name().equals(parameter.name())
                        || (field.isStatic() && field.type().isPrimitive() && !parameter.isNamedLikeDt()))
                .map(SourceProperty::name)
                .findFirst();
    }
}
