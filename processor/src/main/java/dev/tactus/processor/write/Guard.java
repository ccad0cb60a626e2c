package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;

/** Reports what a serial system throws for one run, event or element, and drops the changes that it deferred. */
record Guard(Context context, SystemMethod system, String markName, Body subject) implements Wrapper {
    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        CodeBlock report = Code.statement(
                "$L.report($S, $L, e)", context.supplies().failures(), system.id(), subject.write(scope));
        if (!system.call().takes(Value.Given.DEFERRED)) {
            return Code.tryCatch(body.write(scope), report);
        }
        CodeBlock deferred = scope.code(Value.Given.DEFERRED);
        String mark = context.names().variable(markName);
        return Code.sequence(
                Code.statement("int $L = $L.mark()", mark, deferred),
                Code.tryCatch(
                        body.write(scope), Code.sequence(Code.statement("$L.rollBack($L)", deferred, mark), report)));
    }
}
