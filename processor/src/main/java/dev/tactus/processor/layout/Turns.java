package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.trait.ConditionTrait;

/** What surrounds one run of a user's code on the driving thread: its time, its exceptions and its changes. */
record Turns(Context context) {
    /** Shows the run's time to the helpers that it reaches. */
    Fragment begin(Call call, Scope scope) {
        return context.showsTime(call)
                ? Fragment.line("$L.follow($L)", context.turn(), scope.code(Value.Given.TIME))
                : Fragment.NOTHING;
    }

    Fragment commit(Member member) {
        return Fragment.line("$L.commit($S)", context.turn(), member.id());
    }

    /** Applies the error policy to what a member's run throws, if that catches anything. */
    Fragment guarded(Member member, Scope scope, Fragment run) {
        if (!context.catches()) {
            return run;
        }
        CodeBlock turn = context.turn();
        Statement abort = scope.event()
                .map(event -> Statement.line("$L.abort($S, $L, e)", turn, member.id(), event))
                .orElseGet(() -> Statement.line("$L.abort($S, e)", turn, member.id()));
        return run.inside(body -> Statement.tryCatch(body, abort));
    }

    /** Turns the checked exception of a method into a {@code SystemException} that names it. */
    static Fragment unchecked(Call call, Fragment run) {
        return call.throwsChecked()
                ? run.inside(body -> Statement.tryCatch(body, Statement.line("throw unchecked($S, e)", call.id())))
                : run;
    }

    /** The test of a condition. One that needs statements around it gets a method. */
    Layer.Check condition(Position position, ConditionTrait.Condition condition, Scope scope) {
        Call call = condition.call();
        CodeBlock test = CodeBlock.of(
                condition.runsOn() ? "$L" : "!$L", new EngineCalls(context).answer(call, scope.call(call)));
        boolean readsEvent = call.takes(Value.Given.EVENT) || (context.catches() && position.isInEvent());
        boolean commits =
                context.showsTime(call) || (context.defers() && Reach.of(call).has(Value.Given.DEFERRED));
        if (!commits && !context.catches() && !call.throwsChecked()) {
            return new Layer.Check(test, Fragment.NOTHING.readingEvent(readsEvent));
        }
        String answer = context.names().local("condition", "answer");
        Fragment ask = Fragment.line("$L = $L", answer, test);
        Fragment body = Fragment.join(
                        begin(call, scope),
                        Fragment.line("boolean $L = false", answer),
                        context.catches() ? guarded(position.member(), scope, ask) : unchecked(call, ask),
                        commits ? commit(position.member()) : Fragment.NOTHING,
                        Fragment.line("return $L", answer))
                .readingEvent(readsEvent);
        String name = Names.of(position.member()) + "MayRun";
        Declaration.Method method = context.test(Declaration.Access.PRIVATE, name, position.group(), body);
        return new Layer.Check(method.call(), Fragment.declaring(method).readingEvent(readsEvent));
    }
}
