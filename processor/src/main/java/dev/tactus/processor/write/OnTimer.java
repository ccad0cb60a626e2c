package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Timer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** Runs a member for each fixed step, or when its interval is due. */
record OnTimer(String field, boolean steps, CodeBlock andStillOn, TypeName dtType) implements Wrapper {
    static Optional<Wrapper> of(Context context, Member member) {
        return Optional.ofNullable(member.traits().timer()).map(timer -> {
            boolean steps = timer instanceof Timer.FixedStep;
            CodeBlock made = member.isAccessible()
                    ? CodeBlock.of("clocks.timers().add($L,$W$L)", Code.target(member), create(timer))
                    : create(timer);
            String field = context.draft()
                    .part(
                            Names.of(member) + (steps ? "Step" : "Interval"),
                            steps ? RuntimeTypes.FIXED_STEP_TIMER : RuntimeTypes.INTERVAL_TIMER,
                            made);
            return new OnTimer(field, steps, context.switches().andStillOn(member), context.dtType());
        });
    }

    private static CodeBlock create(Timer timer) {
        if (timer instanceof Timer.FixedStep step) {
            return CodeBlock.of(
                    "new $T(clocks, $L, $L)", RuntimeTypes.FIXED_STEP_TIMER, literal(step.hz()), step.maxSteps());
        }
        if (timer instanceof Timer.Seconds interval) {
            return CodeBlock.of(
                    "$T.seconds(clocks, $L, $L)",
                    RuntimeTypes.INTERVAL_TIMER,
                    literal(interval.seconds()),
                    interval.immediately());
        }
        Timer.Frames interval = (Timer.Frames) timer;
        return CodeBlock.of(
                "$T.frames(clocks, $L, $L)", RuntimeTypes.INTERVAL_TIMER, interval.frames(), interval.immediately());
    }

    /** The fewest digits that give the same double. {@code Double.toString} differs between JDKs. */
    private static String literal(double value) {
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
            if (Double.parseDouble(rounded.toString()) == value) {
                return rounded.toPlainString() + (rounded.scale() > 0 ? "" : ".0");
            }
        }
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        CodeBlock pass = CodeBlock.of("$L.pass($L)", field, scope.time());
        CodeBlock inside = body.write(scope.timed(Expression.field(field, RuntimeTypes.TIMELINE), dtType));
        return steps
                ? Code.sequence(
                        Code.statement("$L", pass),
                        Code.block(CodeBlock.of("while ($L.next()$L)", field, andStillOn), inside))
                : Code.when(pass, inside);
    }
}
