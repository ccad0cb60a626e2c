package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.function.UnaryOperator;

/**
 * A wrapper that lets a call run only if a test holds. Neighbouring checks share one {@code if}.
 *
 * @param either whether the test is an {@code ||}, which needs brackets beside another
 * @param inside the scope of what runs, and of later checks
 */
record Check(Body test, boolean either, UnaryOperator<Scope> inside) implements Wrapper {
    /** Why a member is skipped when a check fails: the runtime's {@code SkipReason}. */
    enum Reason {
        TOGGLE,
        STATE,
        CONDITION,
        PAUSED,
        NOT_DUE,
        NO_EVENT,
        NOTHING_TO_COMMIT
    }

    static Check of(Body test) {
        return new Check(test, false, UnaryOperator.identity());
    }

    /** This check, with what follows it on another timeline. */
    Check timed(String timeline, TypeName dtType) {
        return new Check(test, either, scope -> scope.timed(Expression.field(timeline, RuntimeTypes.TIMELINE), dtType));
    }

    Check and(Check next) {
        return new Check(
                scope -> CodeBlock.of("$L &&$W$L", operand(scope), next.operand(inside.apply(scope))),
                false,
                scope -> next.inside.apply(inside.apply(scope)));
    }

    private CodeBlock operand(Scope scope) {
        return either ? CodeBlock.of("($L)", test.write(scope)) : test.write(scope);
    }

    /** This check, with statements for when it fails. */
    Wrapper orElse(CodeBlock otherwise) {
        if (otherwise.isEmpty()) {
            return this;
        }
        return (scope, body) -> Code.block(
                CodeBlock.of("if ($L)", test.write(scope)), body.write(inside.apply(scope)), "else", otherwise);
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        return Code.when(test.write(scope), body.write(inside.apply(scope)));
    }
}
