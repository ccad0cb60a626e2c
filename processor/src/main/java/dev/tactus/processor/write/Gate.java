package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Gates;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks a member's toggle, states and conditions, in that order. */
final class Gate implements Wrapper {
    private final Context context;
    private final Position position;
    private final CodeBlock whenOff;
    private final Map<Gates.Condition, Routine> routines = new HashMap<>();

    private Gate(Context context, Position position, CodeBlock whenOff) {
        this.context = context;
        this.position = position;
        this.whenOff = whenOff;
    }

    /** {@code inside} is the systems that are off while the member is. */
    static Optional<Wrapper> of(Context context, Position position, Stream<SystemMethod> inside) {
        Member member = position.member();
        boolean gated = context.switches().flag(member).isPresent()
                || !member.traits().gates().equals(Gates.NONE);
        return gated ? Optional.of(new Gate(context, position, context.queues().clear(inside))) : Optional.empty();
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        Gates gates = position.member().traits().gates();
        List<CodeBlock> tests = new ArrayList<>();
        context.switches().flag(position.member()).ifPresent(flag -> tests.add(CodeBlock.of("$L", flag)));
        boolean alone =
                tests.size() + gates.states().size() + gates.conditions().size() == 1;
        for (List<ClassName> states : gates.states()) {
            CodeBlock any = states.stream().map(context.switches()::isIn).collect(CodeBlock.joining(" ||$W"));
            tests.add(alone || states.size() == 1 ? any : CodeBlock.of("($L)", any));
        }
        gates.conditions().forEach(condition -> tests.add(ask(condition, scope)));
        CodeBlock head = CodeBlock.of("if ($L)", CodeBlock.join(tests, " &&$W"));
        return whenOff.isEmpty()
                ? Code.block(head, body.write(scope))
                : Code.block(head, body.write(scope), "else", whenOff);
    }

    /** A condition that needs statements around it gets a method of its own, so that it still fits into the test. */
    private CodeBlock ask(Gates.Condition condition, Scope scope) {
        Call call = condition.call();
        Body test = inner -> CodeBlock.of(condition.runsOn() ? "$L" : "!$L", Calls.expression(call, inner));
        List<Wrapper> wrappers = new ArrayList<>();
        if (context.catches()) {
            wrappers.add((inner, body) -> Code.tryCatch(
                    body.write(inner),
                    Code.sequence(
                            Code.statement(
                                    "$L.report($S, $L, e)",
                                    context.supplies().failures(),
                                    position.member().id(),
                                    position.group().event() == null ? Code.NULL : inner.code(Value.Given.EVENT)),
                            Code.statement("return false"))));
        } else if (call.throwsChecked()) {
            wrappers.add(new CheckedCall(call));
        }
        wrappers.addAll(FollowTime.of(context, call));
        if (wrappers.isEmpty()) {
            return test.write(scope);
        }
        Routine routine = routines.computeIfAbsent(
                condition,
                unused -> Routine.define(
                        context.draft(),
                        Draft.Part.MACHINERY,
                        Names.of(position.member()) + "MayRun",
                        TypeName.BOOLEAN,
                        List.of(),
                        scope,
                        Wrapper.nest(wrappers, inner -> Code.statement("return $L", test.write(inner)))));
        return routine.call(scope);
    }
}
