package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Value;
import java.util.Optional;

/** Leaves out a member that takes its group's event when its phase runs without one, as in {@code runAll}. */
final class NeedsEvent implements Wrapper {
    private final boolean mayBeNull;

    private NeedsEvent(boolean mayBeNull) {
        this.mayBeNull = mayBeNull;
    }

    static Optional<Wrapper> of(Position position) {
        boolean takes = position.group().event() != null
                && position.queuedEvent() == null
                && position.member().calls().anyMatch(call -> call.takes(Value.Given.EVENT));
        return takes ? Optional.of(new NeedsEvent(!position.ancestors().isEmpty())) : Optional.empty();
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        Expression event = scope.get(Value.Given.EVENT);
        if (event.reach() == Expression.Reach.ABSENT) {
            return Code.NOTHING;
        }
        return mayBeNull ? Code.when(CodeBlock.of("$L != null", event.code()), body.write(scope)) : body.write(scope);
    }
}
