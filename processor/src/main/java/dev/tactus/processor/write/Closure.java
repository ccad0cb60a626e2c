package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.processor.model.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** An inner class with one method, and its one instance. The values that the method needs are set on its fields. */
record Closure(String field, List<Map.Entry<Value, ParameterSpec>> fields) {
    /** What the class extends, what its constructor passes up, and the method that it overrides. */
    record Shape(
            ClassName base,
            CodeBlock superArguments,
            MethodSpec.Builder method,
            boolean otherThread,
            Function<Scope, List<MethodSpec>> otherMethods) {
        Shape(ClassName base, CodeBlock superArguments, MethodSpec.Builder method, boolean otherThread) {
            this(base, superArguments, method, otherThread, inside -> List.of());
        }
    }

    static Closure define(Draft draft, String suggestion, Shape shape, Scope scope, Body body) {
        ClassName type = draft.nestedName(suggestion);
        Boundary inside = new Boundary(scope, draft.names(), shape.otherThread());
        CodeBlock code = body.write(inside);
        TypeSpec.Builder inner = TypeSpec.classBuilder(type)
                .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
                .superclass(shape.base())
                .addMethod(MethodSpec.constructorBuilder()
                        .addStatement("super($L)", shape.superArguments())
                        .build())
                .addMethod(shape.method()
                        .addAnnotation(Override.class)
                        .addCode(code)
                        .build())
                .addMethods(shape.otherMethods().apply(inside));
        inside.handedIn()
                .forEach(entry ->
                        inner.addField(entry.getValue().type(), entry.getValue().name()));
        draft.add(inner.build());
        return new Closure(draft.part(suggestion, type, CodeBlock.of("new $T()", type)), inside.handedIn());
    }

    /** Hands in this scope's values. */
    CodeBlock load(Scope scope) {
        return Code.sequence(fields.stream()
                .map(entry -> Code.statement("$L.$N = $L", field, entry.getValue(), scope.code(entry.getKey()))));
    }
}
