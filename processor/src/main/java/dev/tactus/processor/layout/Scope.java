package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Linkage;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How the code at one point of a dispatcher gets each value.
 *
 * @param time the timeline there
 * @param locals what differs there from the dispatcher's fields, such as the event or an element
 */
public record Scope(ValueFields values, Expression time, Map<Value, Expression> locals) {
    public Scope with(Value value, Expression expression) {
        Map<Value, Expression> more = new HashMap<>(locals);
        more.put(value, expression);
        return new Scope(values, time, more);
    }

    public Scope on(Expression timeline) {
        return new Scope(values, timeline, locals);
    }

    public Scope on(String timeline) {
        return on(Expression.variable(RuntimeTypes.TIMELINE, timeline));
    }

    public Expression get(Value value) {
        Expression local = locals.get(value);
        return local != null ? local : value == Value.Given.TIME ? time : values.get(value);
    }

    public CodeBlock code(Value value) {
        return get(value).code();
    }

    /** The event, if there is one here. */
    Optional<CodeBlock> event() {
        return Optional.ofNullable(locals.get(Value.Given.EVENT)).map(Expression::code);
    }

    /** The wall clock that a budget in seconds reads. */
    public CodeBlock timeSource(Schedule schedule) {
        Value own = schedule.timeSource();
        return own == null ? CodeBlock.of("$T.SYSTEM", RuntimeTypes.TIME_SOURCE) : code(own);
    }

    /** The call of a user's method or constructor. */
    CodeBlock call(Call call) {
        ClassName bridge = call.linkage().bridge();
        if (bridge != null) {
            String comma = call.arguments().isEmpty() ? "" : ", ";
            CodeBlock receiver =
                    call.receiver() == null ? CodeBlock.of("") : CodeBlock.of("$L$L", code(call.receiver()), comma);
            return CodeBlock.of("$T.$L($L$L)", bridge, call.jvmName(), receiver, arguments(call));
        }
        if (call.method().equals(Call.CONSTRUCTOR)) {
            return CodeBlock.of("new $T($L)", call.owner(), arguments(call));
        }
        CodeBlock target = call.receiver() == null ? CodeBlock.of("$T", call.owner()) : code(call.receiver());
        return CodeBlock.of("$L$L$L)", target, "." + call.jvmName() + "(", arguments(call));
    }

    /** The read of a Kotlin property of the root. */
    static CodeBlock read(String root, Linkage getter) {
        return getter.bridge() == null
                ? CodeBlock.of("$L.$L()", root, getter.name())
                : CodeBlock.of("$T.$L($L)", getter.bridge(), getter.name(), root);
    }

    private CodeBlock arguments(Call call) {
        return call.arguments().stream()
                .map(argument -> {
                    boolean isDt = argument.value() == Value.Given.DT;
                    Expression value = isDt ? dt(argument.type()) : get(argument.value());
                    boolean cast = (call.overloaded() || isDt) && !value.type().equals(argument.type());
                    return cast ? CodeBlock.of("($T) $L", argument.type(), value.code()) : value.code();
                })
                .collect(CodeBlock.joining(", "));
    }

    public Expression dt(TypeName wanted) {
        Expression own = locals.get(Value.Given.DT);
        if (own != null) {
            return own;
        }
        return wanted.equals(TypeName.FLOAT)
                ? Expression.of(TypeName.FLOAT, "$L.floatDt()", time.code())
                : Expression.of(TypeName.DOUBLE, "$L.dt()", time.code());
    }
}
