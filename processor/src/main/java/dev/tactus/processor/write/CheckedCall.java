package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Call;

/** Turns the checked exception of a method into a {@code SystemException} that names it. */
record CheckedCall(Call call) implements Wrapper {
    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        return Code.tryCatch(
                body.write(scope), Code.statement("throw $T.unchecked($S, e)", RuntimeTypes.FAILURES, call.id()));
    }
}
