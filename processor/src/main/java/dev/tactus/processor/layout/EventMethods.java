package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The public methods of each event, and the one that delivers an event whose class is known only while running. */
record EventMethods(Context context, Map<ClassName, Declaration.Method> handlers) {
    /** The three public methods of an event, given the body of the first. */
    static List<Declaration.Method> of(EventType event, List<Statement> fire) {
        ParameterSpec parameter = ParameterSpec.builder(event.type(), "event").build();
        ParameterSpec dt = ParameterSpec.builder(TypeName.DOUBLE, "dt").build();
        return List.of(
                Declaration.Method.of(Declaration.Access.PUBLIC, "fire", List.of(parameter), fire)
                        .documented("Runs this event's handlers now, and queues it for those that have a phase."),
                Declaration.Method.of(
                                Declaration.Access.PUBLIC,
                                "fire",
                                List.of(parameter, dt),
                                List.of(Statement.line("fireWithDt(event, dt)")))
                        .documented("Fires this event with a {@code dt} of its own."),
                Declaration.Method.of(
                                Declaration.Access.PUBLIC,
                                "post",
                                List.of(parameter),
                                List.of(Statement.line("postEvent(event)")))
                        .documented("Has the next frame fire this event. Any thread may call this."));
    }

    /** Whether an event may reach the handlers of another type too. */
    static boolean hasRelatives(Schedule schedule, EventType event) {
        return !event.overlaps().isEmpty()
                || event.supertypes().stream()
                        .anyMatch(type ->
                                !type.equals(event.name()) && schedule.events().containsKey(type));
    }

    Fragment declarations() {
        List<Declaration> methods = new ArrayList<>();
        List<Statement> deliveries = new ArrayList<>();
        for (EventType event : context.schedule().events().values()) {
            Declaration.Method handler = handlers.get(event.name());
            List<Statement> fire = new ArrayList<>(List.of(Statement.line("beginFire(event)")));
            if (handler != null || hasRelatives(context.schedule(), event)) {
                Statement run = handler == null || hasRelatives(context.schedule(), event)
                        ? Statement.line("deliver(event)")
                        : Statement.line("$L", handler.call());
                fire.add(Statement.tryCatch(List.of(run), Statement.line("throw abortFire(e)")));
            }
            fire.add(Statement.line("endFire()"));
            methods.addAll(of(event, fire));
            if (handler != null) {
                deliveries.add(delivery(event, handler));
            }
        }
        ParameterSpec any = ParameterSpec.builder(Object.class, "event").build();
        return Fragment.join(Fragment.declaring(methods), Groups.route(context, "deliver", any, deliveries));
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
