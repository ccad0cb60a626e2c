package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Value;
import java.util.Optional;

/** Leaves out a member that takes its group's event when its phase runs without one, as in {@code runAll}. */
record NeedsEvent(Context context, Position position) implements Wrapper {
    static Optional<Wrapper> of(Context context, Position position) {
        boolean takes = position.group().event() != null
                && position.queuedEvent() == null
                && position.member().calls().anyMatch(call -> call.takes(Value.Given.EVENT));
        return takes ? Optional.of(new NeedsEvent(context, position)) : Optional.empty();
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        Expression event = scope.get(Value.Given.EVENT);
        if (event.reach() == Expression.Reach.ABSENT) {
            return context.hooks().expect(position.member(), Check.Reason.NO_EVENT, CodeBlock.of("false"));
        }
        if (position.ancestors().isEmpty()) {
            return body.write(scope);
        }
        return context.hooks()
                .told(
                        position.member(),
                        Check.Reason.NO_EVENT,
                        Check.of(unused -> CodeBlock.of("$L != null", event.code())))
                .wrap(scope, body);
    }
}
