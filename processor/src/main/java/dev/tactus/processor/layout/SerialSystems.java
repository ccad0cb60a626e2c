package dev.tactus.processor.layout;

import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.layout.loops.ElementLoop;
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
        boolean takesEvent = system.call().takes(Value.Given.EVENT);
        Fragment run = new Wrappers(context, system, scope)
                .around(
                        arounds,
                        new HostSteps(context).unlessStepped(position, call(system, scope, !arounds.isEmpty())),
                        takesEvent);
        Call outermost = arounds.isEmpty() ? system.call() : arounds.get(0).call();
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
}
