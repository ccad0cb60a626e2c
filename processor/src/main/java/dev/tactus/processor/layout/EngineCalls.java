package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Host;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a host adds to a dispatcher: each serial system becomes a method, which the engine calls as one of its own. */
record EngineCalls(Context context) {
    private String host() {
        return context.values().host();
    }

    private String field(SystemMethod system) {
        return context.names().field(system, "");
    }

    /** The constructor's statements that say which engine it is, and which of its systems must not run as unlisted. */
    List<Declaration.SetUp> setUp() {
        Host host = context.schedule().host();
        if (host == null) {
            return List.of();
        }
        ValueFields values = context.values();
        List<Statement> lines = new ArrayList<>();
        lines.add(Statement.line("$L.runOn(() -> $L)", host(), values.fromRoot(host.value())));
        Value workers = context.schedule().workers();
        if (workers != null || values.has(Value.Given.WORKERS)) {
            CodeBlock pool = workers != null
                    ? values.fromRoot(workers)
                    : values.get(Value.Given.WORKERS).code();
            lines.add(Statement.line("$L.share(() -> $L)", host(), pool));
        }
        Stream<ClassName> idle = context.schedule()
                .systems()
                .filter(system -> system.call().receiver() instanceof Value.Hosted
                        && !context.plan().live().contains(system))
                .map(SystemMethod::type);
        Stream.concat(idle, host.excluded().stream())
                .distinct()
                .forEach(type -> lines.add(Statement.line("$L.list($T.class)", host(), type)));
        String system = context.names().local("host", "system");
        host.excludedBases()
                .forEach(type ->
                        lines.add(Statement.line("$3L.exclude($1L -> $1L instanceof $2T)", system, type, host())));
        for (List<SystemMethod> run : ListOrders.of(context.plan())) {
            CodeBlock types =
                    Registration.literals(run.stream().map(SystemMethod::type).toList());
            lines.add(Statement.Line.of("$L.orderedByList($L)", host(), types).weighing(run.size()));
        }
        return lines.stream().map(Declaration.SetUp::new).toList();
    }

    /** Skips a hosted system while the engine lacks it, or has it switched off. */
    Optional<Layer> gate(Position position, SystemMethod system, Scope scope) {
        if (!(system.call().receiver() instanceof Value.Hosted)) {
            return Optional.empty();
        }
        CodeBlock test = CodeBlock.of(
                "$L.isReady($L)",
                field(system),
                isInFrame(position) && scope.event().isEmpty() ? scope.time().code() : "");
        return Optional.of(Layer.Check.of(new Probes(context, system).reporting(Probes.Reason.TOGGLE, test)));
    }

    private static boolean isInFrame(Position position) {
        return position.group().kind() == Trigger.Kind.FRAME;
    }

    /** One run of a serial system, with its wrappers. */
    Fragment run(Position position, SystemMethod system, Scope scope, Function<Scope, Fragment> run) {
        if (context.schedule().host() == null) {
            return run.apply(scope);
        }
        String field = field(system);
        String method = context.names().method(Names.of(system));
        Fragment declared;
        Scope inside = scope;
        if (system.call().receiver() instanceof Value.Hosted hosted) {
            boolean timed = new HostSteps(context).appliesTo(position);
            ClassName type = timed ? RuntimeTypes.TIMED_SYSTEM : RuntimeTypes.HOSTED_SYSTEM;
            String factory = host() + (isInFrame(position) ? ".inFrame" : ".outsideFrame") + (timed ? "Timed" : "");
            CodeBlock made = CodeBlock.of("$L($S,$W$T.class,$Wthis::$L)", factory, system.id(), hosted.type(), method);
            declared = Fragment.field(ParameterizedTypeName.get(type, hosted.written()), field, "$L", made);
            inside = scope.with(hosted, Expression.of(hosted.written(), "$L.system()", field));
        } else {
            declared = Fragment.field(
                    RuntimeTypes.ENGINE_CALL, field, "$L.call($S,$Wthis::$L)", host(), system.id(), method);
        }
        Fragment body = run.apply(inside);
        CodeBlock arguments = scope.time().code();
        boolean takesEvent =
                scope.event().isPresent() && (context.catches() || system.call().takes(Value.Given.EVENT));
        if (takesEvent) {
            Expression event = scope.get(Value.Given.EVENT);
            body = Fragment.join(Fragment.line("$T $L = $L.event()", event.type(), event.code(), field), body);
            arguments = CodeBlock.of("$L, $L", arguments, event.code());
        }
        Statement call = Statement.Line.of("$L.run($L)", field, arguments).noting("the engine calls " + method + "()");
        return Fragment.join(
                declared,
                Fragment.of(call).readingEvent(takesEvent && position.handlesGroupEvent()),
                body.asMethod(method));
    }

    /** The engine's instance, for any call but its own system's. */
    static Expression instance(String host, Value.Hosted hosted) {
        return hosted.written().equals(hosted.type())
                ? Expression.of(hosted.type(), "$L.get($T.class)", host, hosted.type())
                : Expression.of(hosted.written(), "$L.<$T>get($T.class)", host, hosted.written(), hosted.type());
    }

    /** A condition's answer, which is no while the engine lacks the system that would give it. */
    CodeBlock answer(Call condition, CodeBlock call) {
        return condition.receiver() instanceof Value.Hosted hosted
                ? CodeBlock.of("($L.has($T.class) &&$W$L)", host(), hosted.type(), call)
                : call;
    }
}
