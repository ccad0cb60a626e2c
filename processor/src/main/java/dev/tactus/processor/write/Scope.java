package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Value;

/** How the code at some point of a dispatcher gets each value. */
interface Scope {
    Expression get(Value value);

    default CodeBlock code(Value value) {
        return get(value).code();
    }

    default CodeBlock time() {
        return code(Value.Given.TIME);
    }

    default Scope with(Value key, Expression expression) {
        return value -> value.equals(key) ? expression : get(value);
    }

    /** This scope on another timeline, which also gives its {@code dt} as a {@code dtType}. */
    default Scope timed(Expression timeline, TypeName dtType) {
        CodeBlock dt = CodeBlock.of(dtType.equals(TypeName.FLOAT) ? "$L.floatDt()" : "$L.dt()", timeline.code());
        return with(Value.Given.TIME, timeline)
                .with(Value.Given.DT, new Expression(dt, dtType, Expression.Reach.LOCAL));
    }
}
