package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Splitter;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The methods of all groups.
 *
 * @param calls the methods that hold the systems, and all that they need
 * @param routes the methods through which events and changes of state reach those
 */
record Groups(Fragment calls, Fragment routes, Map<Member, PhaseEntryPoint> entryPoints) {
    static Groups of(Context context) {
        List<Fragment> calls = new ArrayList<>();
        Map<Member, PhaseEntryPoint> entryPoints = new HashMap<>();
        Map<ClassName, Declaration.Method> handlers = new HashMap<>();
        List<Statement> entries = new ArrayList<>();
        List<Statement> exits = new ArrayList<>();
        for (Group group : context.plan().liveGroups()) {
            Phases.PhaseMethod top = methodOf(context, group);
            calls.add(top.declarations());
            top.entryPoints()
                    .forEach(entryPoint -> entryPoints.put(entryPoint.position().member(), entryPoint));
            Trigger trigger = group.trigger();
            if (trigger.kind() == Trigger.Kind.EVENT) {
                handlers.put(trigger.type(), top.method());
            } else if (trigger.isStateChange()) {
                (trigger.kind() == Trigger.Kind.ENTER ? entries : exits)
                        .add(Statement.when(
                                CodeBlock.of("state == $T.class", trigger.type()),
                                List.of(Statement.line("$L", top.method().call()))));
            }
        }
        ParameterSpec state =
                ParameterSpec.builder(RuntimeTypes.ANY_CLASS, "state").build();
        return new Groups(
                Fragment.join(calls),
                Fragment.join(
                        new EventMethods(context, handlers).declarations(),
                        route(context, "runExit", state, exits),
                        route(context, "runEnter", state, entries)),
                entryPoints);
    }

    private static Phases.PhaseMethod methodOf(Context context, Group group) {
        Trigger trigger = group.trigger();
        String subject = Wording.capitalize(trigger.type().simpleName());
        String name = switch (trigger.kind()) {
            case FRAME -> "runFrame";
            case STARTUP -> "runStartup";
            case SHUTDOWN -> "runShutdown";
            case EVENT -> context.names().method("on" + subject);
            case ENTER -> context.names().method("enter" + subject);
            case EXIT -> context.names().method("exit" + subject);
        };
        Declaration.Access access = trigger.isOnePhase() ? Declaration.Access.OVERRIDE : Declaration.Access.PRIVATE;
        return new Phases(context, trigger)
                .top(access, name, group.steps(), body -> joined(context, group, name, body));
    }

    /**
     * The race rules hold an overlapped handler against the rest of its group alone. So it is joined before its event
     * is fired again, and before that goes on to the handlers of another type or to subscribers.
     */
    private static Fragment joined(Context context, Group group, String name, Fragment body) {
        if (group.trigger().event() == null) {
            return body;
        }
        Fragment joins = new ConcurrentSystems(context).joins(name, group.systems());
        EventType event = context.schedule().event(group.trigger().type());
        boolean goesOn = EventMethods.hasRelatives(context.schedule(), event)
                || context.schedule().mayHaveSubscribers(event);
        return Fragment.join(joins, body, Fragment.of(joins.code()).onlyIf(goesOn));
    }

    /** Overrides a method of the base class that picks a group, unless there is none to pick. */
    static Fragment route(Context context, String name, ParameterSpec parameter, List<Statement> cases) {
        return Splitter.of(context.names(), name, parameter)
                .joinLines(cases)
                .asMethod(body -> Declaration.Method.of(Declaration.Access.OVERRIDE, name, List.of(parameter), body))
                .onlyIf(!cases.isEmpty());
    }
}
