package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Value;

/** Writes the call of a user's method. */
final class Calls {
    private Calls() {}

    static CodeBlock expression(Call call, Scope scope) {
        CodeBlock target = call.receiver() == null ? CodeBlock.of("$T", call.owner()) : scope.code(call.receiver());
        return CodeBlock.of("$L.$L($L)", target, call.method(), arguments(call, scope));
    }

    static CodeBlock arguments(Call call, Scope scope) {
        return call.arguments().stream()
                .map(argument -> {
                    Expression value = scope.get(argument.value());
                    boolean cast = (call.overloaded() || argument.value() == Value.Given.DT)
                            && !value.type().equals(argument.type());
                    return cast ? CodeBlock.of("($T) $L", argument.type(), value.code()) : value.code();
                })
                .collect(CodeBlock.joining(", "));
    }
}
