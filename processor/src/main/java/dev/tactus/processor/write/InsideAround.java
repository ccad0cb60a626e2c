package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Hands a system's call to an {@code @Around} method, as an {@code Invocation} that is made once and used again. */
record InsideAround(Context context, Position position, Call around) implements Wrapper {
    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        Member system = position.member();
        Closure.Shape shape = new Closure.Shape(
                RuntimeTypes.SYSTEM_CALL,
                CodeBlock.of("$S", system.id()),
                MethodSpec.methodBuilder("proceed").addModifiers(Modifier.PUBLIC),
                false,
                this::instanceGetter);
        Closure closure = Closure.define(context.draft(), Names.of(system) + "Call", shape, scope, body);

        List<Wrapper> wrappers = new ArrayList<>();
        ApplyDeferred.of(around).ifPresent(wrappers::add);
        wrappers.addAll(FollowTime.of(context, around));
        if (around.throwsChecked()) {
            wrappers.add(new CheckedCall(around));
        }
        CodeBlock call = Wrapper.nest(wrappers, inner -> Code.statement("$L", Calls.expression(around, inner)))
                .write(scope.with(Value.Given.INVOCATION, Expression.field(closure.field(), RuntimeTypes.SYSTEM_CALL)));
        if (!position.isReentrant() || closure.fields().isEmpty()) {
            return Code.sequence(closure.load(scope), call);
        }
        // The wrapper may fire this same event before it proceeds, so each call puts back what it found.
        CodeBlock.Builder save = CodeBlock.builder();
        CodeBlock.Builder restore = CodeBlock.builder();
        for (Map.Entry<Value, ParameterSpec> entry : closure.fields()) {
            ParameterSpec field = entry.getValue();
            String outer = context.names().variable("outer" + Wording.capitalize(field.name()));
            save.add(Code.statement("$T $L = $L.$N", field.type(), outer, closure.field(), field));
            restore.add(Code.statement("$L.$N = $L", closure.field(), field, outer));
        }
        return Code.sequence(save.build(), closure.load(scope), Code.tryFinally(call, restore.build()));
    }

    private List<MethodSpec> instanceGetter(Scope inside) {
        if (!(position.member() instanceof SystemMethod system) || system.call().receiver() == null) {
            return List.of();
        }
        return List.of(MethodSpec.methodBuilder("instance")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(Object.class)
                .addStatement("return $L", inside.code(system.call().receiver()))
                .build());
    }
}
