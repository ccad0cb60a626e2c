package dev.tactus.processor.bind;

import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.TypeIndex;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceParameter;
import dev.tactus.processor.source.SourceType;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides what a parameter gets: {@code dt}, a service, the root, a resource, an instance, or its default. */
final class ValueFinder {
    private static final Map<String, Value> SERVICES = Map.ofEntries(
            Map.entry(RuntimeNames.DISPATCHER, Value.Given.DISPATCHER),
            Map.entry(RuntimeNames.SAVEABLE_DISPATCHER, Value.Given.DISPATCHER),
            Map.entry(RuntimeNames.TASKS, Value.Given.TASKS),
            Map.entry(RuntimeNames.PACKAGE + "FrameTime", Value.Given.TIME),
            Map.entry(RuntimeNames.PACKAGE + "Deferred", Value.Given.DEFERRED),
            Map.entry(RuntimeNames.PACKAGE + "Invocation", Value.Given.INVOCATION),
            Map.entry(RuntimeNames.PACKAGE + "StateChange", Value.Given.STATE_CHANGE));

    private final Inventory inventory;
    private final Resources resources;
    private final ResourceMatcher matcher;
    private final Set<SourceClass> listed;
    private final TypeIndex<SourceClass> listedByType;

    /** The listed classes that some parameter has asked for. */
    final Set<SourceClass> taken = new HashSet<>();

    /** The {@code E} of each {@code Events<E>}. */
    final Set<SourceClass> sent = new LinkedHashSet<>();

    ValueFinder(Inventory inventory, ResourceMatcher matcher) {
        this.inventory = inventory;
        this.resources = inventory.resources();
        this.matcher = matcher;
        this.listed = new LinkedHashSet<>(inventory.classes());
        this.listedByType = new TypeIndex<>(inventory.symbols());
        listed.forEach(type -> listedByType.add(type.type(), type));
    }

    Value find(Parameter parameter) {
        String type = parameter.type().qualifiedName();
        if (parameter.isDt()) {
            return Value.Given.DT;
        } else if (resources.isOwnDispatcher(parameter.type())) {
            return Value.Given.DISPATCHER;
        } else if (!parameter.isBare()) {
            return matcher.find(parameter).orElseGet(() -> matcher.missing(parameter));
        } else if (type.equals(RuntimeNames.EVENTS)) {
            return sender(parameter);
        }
        return Optional.ofNullable(isRoot(parameter) ? resources.rootValue() : SERVICES.get(type))
                .or(() -> matcher.find(parameter))
                .or(() -> type.equals(RuntimeNames.WORKERS) ? Optional.of(Value.Given.WORKERS) : instance(parameter))
                .orElseGet(() -> unfilled(parameter));
    }

    private boolean isRoot(Parameter parameter) {
        return parameter.type().hasClass(resources.root()::equals)
                && parameter.accepts(resources.root().type(), true);
    }

    private Value sender(Parameter parameter) {
        Optional<SourceClass> event = parameter.type().arguments().stream()
                .map(argument -> argument.lowerBound().orElse(argument))
                .filter(SourceType::isReifiable)
                .flatMap(argument -> argument.sourceClass().stream())
                .findFirst();
        if (event.isEmpty() || inventory.symbols().isPhase(event.get())) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", which does not name an event class.",
                    "Write Events<YourEvent>, with ? for any type argument of the event.");
        }
        sent.add(event.get());
        return new Value.Sender(event.get().className());
    }

    /** The listed class of this very type, or else the one that extends it, or else a hosted one. The root is listed. */
    private Optional<Value> instance(Parameter parameter) {
        SourceClass wanted = parameter.type().sourceClass().orElse(null);
        if (wanted == null || Symbols.is(wanted, Object.class)) {
            return Optional.empty();
        }
        List<SourceClass> found = (listed.contains(wanted) && !wanted.isAbstract()
                        ? List.of(wanted)
                        : listedByType.candidates(wanted))
                .stream()
                        .filter(type -> (!type.isAbstract() || type.equals(resources.root()))
                                && parameter.accepts(type.type(), true))
                        .toList();
        taken.addAll(found);
        if (found.size() > 1) {
            String names = Wording.list(found.stream().map(Declaration::label).toList());
            return Optional.of(parameter.refuse(
                    Tag.AMBIGUOUS_RESOURCE,
                    ", which several listed classes fit: " + names + ".",
                    "Take the class that you mean."));
        }
        return found.stream()
                .findFirst()
                .or(() -> Optional.of(wanted)
                        .filter(type -> inventory.isHosted(type) && parameter.accepts(type.type(), true)))
                .map(type -> new Value.Pending(type.name(), type, Site.of(parameter.element())));
    }

    /** A default stands as the error that it is where no call can leave the parameter out. */
    private Value unfilled(Parameter parameter) {
        return parameter.hasDefault() && parameter.isBare()
                ? parameter.refuse(
                        Tag.NEEDS_KSP,
                        ", which no resource fits, and only Kotlin can pass its default.",
                        HiddenFunctions.USE_KSP
                                + (canGainOverloads(parameter.element()) ? ", or add @JvmOverloads." : "."))
                : matcher.missing(parameter);
    }

    /** An override and a function of an interface cannot. */
    private static boolean canGainOverloads(SourceParameter parameter) {
        return parameter.hasDefault()
                && parameter.enclosing().orElseThrow() instanceof SourceFunction function
                && !function.has(Kotlin.JVM_OVERLOADS)
                && !function.isAbstract()
                && !function.owner().isInterface();
    }

    static boolean isDefault(Value value) {
        return value instanceof Value.Missing missing && missing.tag() == Tag.NEEDS_KSP;
    }
}
