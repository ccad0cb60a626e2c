package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Value;
import java.util.Optional;

/** Applies what a serial system deferred, once it has returned. */
record ApplyDeferred() implements Wrapper {
    static Optional<Wrapper> of(Call call) {
        return call.takes(Value.Given.DEFERRED) ? Optional.of(new ApplyDeferred()) : Optional.empty();
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        return Code.sequence(body.write(scope), Code.statement("$L.apply()", scope.code(Value.Given.DEFERRED)));
    }
}
