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
final class Gate {
    private final Context context;
    private final Position position;
    private final Map<Gates.Condition, Routine> routines = new HashMap<>();

    private Gate(Context context, Position position) {
        this.context = context;
        this.position = position;
    }

    /** {@code inside} is the systems that are off while the member is. */
    static Optional<Wrapper> of(Context context, Position position, Stream<SystemMethod> inside) {
        return new Gate(context, position)
                .checks().stream()
                        .reduce(Check::and)
                        .map(all -> all.orElse(context.queues().clear(inside)));
    }

    private List<Check> checks() {
        Member member = position.member();
        Hooks hooks = context.hooks();
        List<Check> checks = new ArrayList<>();
        context.switches()
                .flag(member)
                .ifPresent(flag -> checks.add(
                        hooks.told(member, Check.Reason.TOGGLE, Check.of(scope -> CodeBlock.of("$L", flag)))));
        for (List<ClassName> states : member.traits().gates().states()) {
            CodeBlock any = states.stream().map(context.switches()::isIn).collect(CodeBlock.joining(" ||$W"));
            checks.add(
                    hooks.told(member, Check.Reason.STATE, new Check(scope -> any, states.size() > 1, scope -> scope)));
        }
        for (Gates.Condition condition : member.traits().gates().conditions()) {
            checks.add(hooks.told(member, Check.Reason.CONDITION, Check.of(scope -> ask(condition, scope))));
        }
        return checks;
    }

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
