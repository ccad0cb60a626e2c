package dev.tactus.processor.layout;

import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One run of a system on the driving thread, inside its wrappers. */
record SerialSystems(Context context) {
    Fragment run(Position position, SystemMethod system, Scope scope) {
        return new EngineCalls(context).run(position, system, scope, inside -> turn(position, system, inside));
    }

    private Fragment turn(Position position, SystemMethod system, Scope scope) {
        Turns turns = new Turns(context);
        List<Around> arounds = context.plan().aroundsWithin(position.ancestors());
        Fragment run = call(system, scope, !arounds.isEmpty());
        Call outermost = system.call();
        boolean takesEvent = outermost.takes(Value.Given.EVENT);
        for (int i = arounds.size() - 1; i >= 0; i--) {
            outermost = arounds.get(i).call();
            run = wrap(system, outermost, scope, takesEvent && i == arounds.size() - 1 ? withEvent(scope, run) : run);
        }
        if (takesEvent && !arounds.isEmpty()) {
            run = Fragment.join(
                    Fragment.line("$L.setEvent($L)", context.values().turn(), scope.code(Value.Given.EVENT)), run);
        }
        return Fragment.join(
                        turns.guarded(system, scope, run),
                        context.defers() || context.showsTime(outermost) ? turns.commit(system) : Fragment.NOTHING)
                .readingEvent(position.handlesGroupEvent() && (takesEvent || context.catches()));
    }

    private Fragment call(SystemMethod system, Scope scope, boolean wrapped) {
        Call call = system.call();
        Function<Scope, Fragment> once = inner -> Fragment.join(
                new Turns(context).begin(call, inner),
                Fragment.of(context.comments().statement(inner.call(call), system)));
        Optional<ElementLoop> elements = ElementLoop.of(context, system);
        if (elements.isPresent() && context.catches()) {
            return elements.get()
                    .serial(scope, inner -> guardElement(system, elements.get(), inner, once.apply(inner)));
        }
        Fragment run = elements.isPresent() ? elements.get().serial(scope, once) : once.apply(scope);
        return wrapped || !context.catches() ? Turns.unchecked(call, run) : run;
    }

    private Fragment guardElement(SystemMethod system, ElementLoop elements, Scope scope, Fragment run) {
        Fragment keep = context.defers()
                ? Fragment.line("$L.keepElement()", context.values().turn())
                : Fragment.NOTHING;
        Statement report = Statement.line(
                "$L.abortElement($S, $L, e)", context.values().turn(), system.id(), scope.code(elements.each()));
        return Fragment.join(run, keep).inside(body -> Statement.tryCatch(body, report));
    }

    /** The event reaches a wrapped system through the turn, since the wrapper may fire others before it proceeds. */
    private Fragment withEvent(Scope scope, Fragment run) {
        Expression event = scope.get(Value.Given.EVENT);
        return Fragment.join(
                Fragment.line(
                        "$T $L = $L.event()",
                        event.type(),
                        event.code(),
                        context.values().turn()),
                run);
    }

    /** Makes a method of what is inside, and hands that to an {@code @Around} method. */
    private Fragment wrap(SystemMethod system, Call around, Scope scope, Fragment inside) {
        String method = context.names().method(Names.of(system));
        String field = context.names().variable(method, "wrapped", method);
        Value receiver = system.call().receiver();
        Expression invocation = receiver == null
                ? Expression.variable(RuntimeTypes.WRAPPED, field)
                : Expression.of(RuntimeTypes.WRAPPED, "$L.on($L)", field, scope.code(receiver));
        Fragment call = Fragment.line(
                "$L", scope.with(Value.Given.INVOCATION, invocation).call(around));
        return Fragment.join(
                Fragment.declaring(Declaration.Field.machinery(
                        RuntimeTypes.WRAPPED, field, "builder.wrapped($S, this::$L)", system.id(), method)),
                new Turns(context).begin(around, scope),
                Turns.unchecked(around, call),
                inside.asMethod(body -> Declaration.Method.of(Declaration.Access.PRIVATE, method, List.of(), body)));
    }
}
