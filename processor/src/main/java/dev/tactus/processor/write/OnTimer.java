package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Timer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** Runs a member for each fixed step, or when its interval is due. */
final class OnTimer {
    private OnTimer() {}

    static Optional<Wrapper> of(Context context, Member member) {
        return Optional.ofNullable(member.traits().timer()).map(timer -> {
            CodeBlock made = member.isAccessible()
                    ? CodeBlock.of("clocks.timers().add($L,$W$L)", Code.target(member), create(timer))
                    : create(timer);
            return timer instanceof Timer.FixedStep
                    ? steps(
                            context,
                            member,
                            context.draft().part(Names.of(member) + "Step", RuntimeTypes.FIXED_STEP_TIMER, made))
                    : interval(
                            context,
                            member,
                            context.draft().part(Names.of(member) + "Interval", RuntimeTypes.INTERVAL_TIMER, made));
        });
    }

    private static Wrapper steps(Context context, Member member, String field) {
        CodeBlock head =
                CodeBlock.of("while ($L.next()$L)", field, context.switches().andStillOn(member));
        return (scope, body) -> Code.sequence(
                Code.statement("$L.pass($L)", field, scope.time()),
                context.hooks().expect(member, Check.Reason.NOT_DUE, CodeBlock.of("$L.isDue()", field)),
                Code.block(
                        head,
                        body.write(scope.timed(Expression.field(field, RuntimeTypes.TIMELINE), context.dtType()))));
    }

    private static Wrapper interval(Context context, Member member, String field) {
        Check due = Check.of(scope -> CodeBlock.of("$L.pass($L)", field, scope.time()))
                .timed(field, context.dtType());
        return context.hooks().told(member, Check.Reason.NOT_DUE, due);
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
}
