package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** A private method of the dispatcher that takes just the values that its body uses. */
record Routine(String callee, List<ParameterSpec> passedOn, List<Value> takes) {
    static Routine define(
            Draft draft,
            Draft.Part part,
            String suggestion,
            TypeName returns,
            List<ParameterSpec> passedOn,
            Scope scope,
            Body body) {
        String name = draft.names().method(suggestion);
        // Reserved first, so that a method stands above those that it calls.
        Optional<Shards.Shard> shard = draft.shards().next();
        Consumer<MethodSpec> place = shard.isPresent() ? shard.get().members()::addMethod : draft.reserve(part);
        Boundary inside = new Boundary(scope, draft.names(), false);
        CodeBlock code = body.write(inside);
        place.accept(MethodSpec.methodBuilder(name)
                .addModifiers(shard.isPresent() ? List.of() : List.of(Modifier.PRIVATE))
                .returns(returns)
                .addParameters(passedOn)
                .addParameters(
                        inside.handedIn().stream().map(Map.Entry::getValue).toList())
                .addCode(code)
                .build());
        return new Routine(
                shard.map(home -> home.field() + "." + name).orElse(name),
                passedOn,
                inside.handedIn().stream().map(Map.Entry::getKey).toList());
    }

    /** The call as an expression. */
    CodeBlock call(Scope scope) {
        return CodeBlock.of(
                "$L($L)",
                callee,
                Code.commas(Stream.concat(
                        passedOn.stream().map(parameter -> CodeBlock.of("$N", parameter)),
                        takes.stream().map(scope::code))));
    }

    CodeBlock statement(Scope scope) {
        return Code.statement("$L", call(scope));
    }
}
