package dev.tactus.processor.layout;

import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.List;

/** The calls of the {@code @Around} methods of one system or phase. */
record Wrappers(Context context, Member member, Scope scope) {
    /** A pass of a phase inside its wrappers, which are a turn as a system is. */
    Fragment aroundPass(Fragment pass) {
        List<Around> arounds = context.plan().aroundsOfWhole(member);
        Turns turns = new Turns(context);
        boolean commits = context.defers() || context.showsTime(arounds.get(0).call());
        return Fragment.join(
                        turns.guarded(member, scope, around(arounds, pass, pass.readsEvent())),
                        turns.commit(member).onlyIf(commits))
                .readingEvent(
                        pass.readsEvent() || (context.catches() && scope.event().isPresent()));
    }

    /** The event reaches what is wrapped through the turn, since a wrapper may fire others before it proceeds. */
    Fragment around(List<Around> arounds, Fragment inside, boolean takesEvent) {
        Fragment run = inside;
        Fragment keepEvent = Fragment.NOTHING;
        if (takesEvent && !arounds.isEmpty()) {
            Expression event = scope.get(Value.Given.EVENT);
            run = Fragment.join(Fragment.line("$T $L = $L.event()", event.type(), event.code(), context.turn()), run);
            keepEvent = Fragment.line("$L.setEvent($L)", context.turn(), event.code());
        }
        for (int i = arounds.size() - 1; i >= 0; i--) {
            run = wrap(arounds.get(i).call(), run);
        }
        return Fragment.join(keepEvent, run);
    }

    /** Makes a method of what is inside, and hands that to an {@code @Around} method. */
    private Fragment wrap(Call around, Fragment inside) {
        String method = context.names().method(Names.of(member) + (member instanceof SystemMethod ? "" : "Pass"));
        String field = context.names().variable(method, "wrapped", method);
        Value receiver = member instanceof SystemMethod system ? system.call().receiver() : null;
        Expression invocation = receiver == null
                ? Expression.variable(RuntimeTypes.WRAPPED, field)
                : Expression.of(RuntimeTypes.WRAPPED, "$L.on($L)", field, scope.code(receiver));
        Fragment call = Fragment.line(
                "$L", scope.with(Value.Given.INVOCATION, invocation).call(around));
        // The wrapper of a system counts as part of that system, but a phase has no time of its own.
        if (context.schedule().instrument() && !(member instanceof SystemMethod)) {
            call = Fragment.join(
                    Fragment.line("$L.wrapperBegins($S)", field, around.id()),
                    call.inside(body -> Statement.tryFinally(body, Statement.line("$L.wrapperEnds()", field))));
        }
        return Fragment.join(
                Fragment.field(RuntimeTypes.WRAPPED, field, "builder.wrapped($S, this::$L)", member.id(), method),
                new Turns(context).begin(around, scope),
                Turns.unchecked(around, call),
                inside.asMethod(method));
    }
}
