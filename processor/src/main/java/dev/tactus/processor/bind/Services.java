package dev.tactus.processor.bind;

import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The parameters that the dispatcher supplies itself. They are known by name: the processor does not load the runtime. */
final class Services {
    private static final String RUNTIME = "dev.tactus.runtime.";
    static final String DISPATCHER = RUNTIME + "Dispatcher";
    static final String SAVEABLE_DISPATCHER = RUNTIME + "save.SaveableDispatcher";
    static final String POPULATION = RUNTIME + "Population";
    static final String TASKS = RUNTIME + "Tasks";
    static final String TIME_SOURCE = RUNTIME + "TimeSource";
    static final String WORKERS = RUNTIME + "Workers";

    private static final Map<String, Value> GIVEN = Map.of(
            DISPATCHER,
            Value.Given.DISPATCHER,
            SAVEABLE_DISPATCHER,
            Value.Given.DISPATCHER,
            TASKS,
            Value.Given.TASKS,
            RUNTIME + "FrameTime",
            Value.Given.TIME,
            RUNTIME + "Deferred",
            Value.Given.DEFERRED,
            RUNTIME + "Invocation",
            Value.Given.INVOCATION,
            RUNTIME + "StateChange",
            Value.Given.STATE_CHANGE);

    private final Symbols symbols;
    private final Consumer<Declared.Mention> mentions;

    Services(Symbols symbols, Consumer<Declared.Mention> mentions) {
        this.symbols = symbols;
        this.mentions = mentions;
    }

    Optional<Value> find(Parameter parameter) {
        if (parameter.type().qualifiedName().equals(RUNTIME + "Events")) {
            return Optional.of(sender(parameter));
        }
        return Optional.ofNullable(GIVEN.get(parameter.type().qualifiedName()));
    }

    private Value sender(Parameter parameter) {
        Optional<SourceClass> event = parameter.type().arguments().stream()
                .map(argument -> argument.lowerBound().orElse(argument))
                .filter(Services::isReifiable)
                .flatMap(argument -> argument.sourceClass().stream())
                .findFirst();
        if (event.isEmpty() || symbols.isPhase(event.get())) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", which does not name an event class.",
                    "Write Events<YourEvent>, with ? for any type argument of the event.");
        }
        SourceClass type = event.get();
        mentions.accept(new Declared.Mention(Declared.Mention.Kind.EVENT, type, Site.of(parameter.element())));
        return new Value.Sender(type.className());
    }

    /** Whether an object's class is enough to tell that it has this type. */
    static boolean isReifiable(SourceType type) {
        return type.kind() == SourceType.Kind.CLASS
                && type.outer().map(Services::isReifiable).orElse(true)
                && type.arguments().stream()
                        .allMatch(argument -> argument.kind() == SourceType.Kind.WILDCARD
                                && argument.supertypes().isEmpty()
                                && argument.lowerBound().isEmpty());
    }
}
