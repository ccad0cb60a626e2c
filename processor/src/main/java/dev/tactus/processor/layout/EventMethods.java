package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.Splitter;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The public methods of each event, and the one that delivers an event whose class is known only while running. */
record EventMethods(Context context, Map<ClassName, Declaration.Method> handlers) {
    private static final ParameterSpec ANY =
            ParameterSpec.builder(Object.class, "event").build();
    private static final Statement DELIVER = Statement.line("deliver(event)");
    private static final Statement PUBLISH = Statement.line("publish(event)");

    /** The dispatcher's public methods with nothing behind them. */
    static List<Declaration.Method> empty(Schedule schedule) {
        Stream<TypeName> types = schedule.hasTypedEvents()
                ? schedule.events().values().stream()
                        .filter(EventType::isAccessible)
                        .map(EventType::type)
                : Stream.of(ClassName.OBJECT);
        return types.flatMap(type -> of(type, "event", List.of()).stream()).toList();
    }

    /** The method that an {@code Events} of this type calls. */
    static String fireOf(Schedule schedule, Names names, ClassName event) {
        return schedule.hasTypedEvents() ? "fire" : names.method(event, "fire" + event.simpleName());
    }

    /** The public methods of an event, given how they name it and the body of the first. */
    private static List<Declaration.Method> of(TypeName type, String event, List<Statement> fire) {
        ParameterSpec parameter = ParameterSpec.builder(type, "event").build();
        ParameterSpec dt = ParameterSpec.builder(TypeName.DOUBLE, "dt").build();
        ParameterSpec seconds =
                ParameterSpec.builder(TypeName.DOUBLE, "seconds").build();
        return List.of(
                Declaration.Method.api("fire", List.of(parameter), fire.toArray(Statement[]::new))
                        .documented("Runs this event's handlers now, and queues it for those that have a phase."),
                Declaration.Method.api("fire", List.of(parameter, dt), Statement.line("fireWithDt($L, dt)", event))
                        .documented("Fires this event with a {@code dt} of its own."),
                Declaration.Method.api("post", List.of(parameter), Statement.line("postEvent($L)", event))
                        .documented("Has the next frame fire this event. Any thread may call this."),
                Declaration.Method.api(
                                "postAfter",
                                List.of(seconds, parameter),
                                Statement.line("postEventAfter(seconds, $L)", event))
                        .documented("Posts this event once that much game time has passed."));
    }

    /** Whether an event may reach the handlers of another type too. */
    static boolean hasRelatives(Schedule schedule, EventType event) {
        return !event.overlaps().isEmpty()
                || schedule.eventsAbove(event).findAny().isPresent();
    }

    Fragment declarations() {
        Schedule schedule = context.schedule();
        List<Declaration> methods = new ArrayList<>(schedule.hasTypedEvents() ? List.of() : shared());
        List<Statement> deliveries = new ArrayList<>();
        for (EventType event : schedule.events().values()) {
            Declaration.Method handler = handlers.get(event.name());
            List<Statement> fire = fire("event", run(event, handler));
            if (schedule.hasTypedEvents()) {
                methods.addAll(of(event.type(), "event", fire));
            } else if (context.values().has(new Value.Sender(event.name()))) {
                methods.add(Declaration.Method.of(
                        Declaration.Access.PRIVATE,
                        fireOf(schedule, context.names(), event.name()),
                        List.of(ParameterSpec.builder(event.type(), "event").build()),
                        fire));
            }
            if (handler != null) {
                deliveries.add(delivery(event, handler));
            }
        }
        return Fragment.join(Fragment.declaring(methods), Groups.route(context, "deliver", ANY, deliveries));
    }

    /** What a {@code fire} of this type runs, if anything. */
    private @Nullable Statement run(EventType event, Declaration.@Nullable Method handler) {
        if (context.schedule().mayHaveSubscribers(event)) {
            return PUBLISH;
        }
        if (hasRelatives(context.schedule(), event)) {
            return DELIVER;
        }
        return handler == null ? null : Statement.line("$L", handler.call());
    }

    private List<Statement> fire(String event, @Nullable Statement run) {
        List<Statement> body = new ArrayList<>();
        if (context.schedule().saving() != null) {
            body.add(Statement.when(CodeBlock.of("saves.isRestoring()"), List.of(Statement.line("return"))));
        }
        body.add(Statement.line("beginFire($L)", event));
        if (run != null) {
            body.add(Statement.tryCatch(List.of(run), Statement.line("throw abortFire(e)")));
        }
        body.add(Statement.line("endFire()"));
        return body;
    }

    /** The methods for any object, which refuse one that is no event while they run. */
    private List<Declaration> shared() {
        List<CodeBlock> tests = context.schedule().events().values().stream()
                .map(event -> CodeBlock.of("event instanceof $T", event.type()))
                .toList();
        Layer.Check isEvent = Splitter.of(context.names(), "isEvent", ANY).anyOf(tests);
        String checked = "known(event, " + isEvent.test() + ")";
        List<Declaration> methods = new ArrayList<>(of(ClassName.OBJECT, checked, fire(checked, PUBLISH)));
        methods.addAll(isEvent.needs().declarations());
        return methods;
    }

    private static Statement delivery(EventType event, Declaration.Method handler) {
        if (event.name().equals(ClassName.OBJECT)) {
            return Statement.line("$L", handler.call());
        }
        Statement call = handler.parameters().isEmpty()
                ? Statement.line("$L", handler.call())
                : Statement.line("$L(($T) event)", handler.name(), event.type());
        return Statement.when(CodeBlock.of("event instanceof $T", event.type()), List.of(call));
    }
}
