package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.Optional;

/** Runs a handler once for each event that was queued before it began. */
record DrainQueue(Context context, SystemMethod system, EventType event) implements Wrapper {
    static Optional<Wrapper> of(Context context, SystemMethod system) {
        return Optional.ofNullable(system.queuedEvent())
                .map(event -> new DrainQueue(
                        context, system, context.plan().schedule().event(event)));
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        String queue = context.queues().of(system);
        String last = context.names().local("queue", "last");
        String name = context.names().local("event", Names.of(event.name()));
        CodeBlock expect =
                context.hooks().expect(system, Check.Reason.NO_EVENT, CodeBlock.of("$1L.hasBefore($1L.end())", queue));
        CodeBlock loop = Code.block(
                CodeBlock.of(
                        "for (long $1L = $2L.end(); $2L.hasBefore($1L)$3L; )",
                        last,
                        queue,
                        context.switches().andStillOn(system)),
                Code.sequence(
                        Code.statement("$T $L = $L.take()", event.type(), name, queue),
                        body.write(scope.with(Value.Given.EVENT, Expression.local(name, event.type())))));
        return Code.sequence(expect, loop);
    }
}
