package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.trait.Timer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A member's clock and timer: the time that it runs on, and what decides how often. */
record Timers(Context context, Position position) {
    private Member member() {
        return position.member();
    }

    /** Time other than the frame's own needs a view through the game clock. */
    private boolean hasOwnClock() {
        return position.startsGameClock() && (position.isBeneathTimer() || position.isInEvent());
    }

    private String ownClock() {
        return context.names().field(member(), "Time");
    }

    /** The scope in which its timer is asked. */
    Scope onClock(Scope outside) {
        if (!position.startsGameClock()) {
            return outside;
        }
        return outside.on(hasOwnClock() ? ownClock() : "gameTime");
    }

    /** The scope in which it runs. */
    Scope inside(Scope outside) {
        return member().traits().timer() == null ? onClock(outside) : outside.on(field());
    }

    String field() {
        return context.names()
                .field(member(), member().traits().timer() instanceof Timer.FixedStep ? "Step" : "Interval");
    }

    Fragment clockDeclaration(Scope outside) {
        return hasOwnClock()
                ? Fragment.field(
                        RuntimeTypes.PAUSABLE_TIME,
                        ownClock(),
                        "new $T($L)",
                        RuntimeTypes.PAUSABLE_TIME,
                        outside.time().code())
                : Fragment.NOTHING;
    }

    /** Runs it for each fixed step, or when its interval is due. {@code skipped} runs in a pass in which it does not. */
    List<Layer> timer(Timer timer, Scope outside, Fragment skipped, Optional<PhaseActivity> activity) {
        Probes probes = new Probes(context, member());
        CodeBlock pass =
                CodeBlock.of("$L.pass($L)", field(), onClock(outside).time().code());
        boolean fixed = timer instanceof Timer.FixedStep;
        Declaration.Field field = Declaration.Field.part(
                fixed ? RuntimeTypes.FIXED_STEP : RuntimeTypes.INTERVAL,
                field(),
                Registration.saved(context, member(), Registration.target(member(), create(timer))));
        Layer isDue = Layer.Check.of(probes.reporting(Probes.Reason.NOT_DUE, pass), field)
                .orElse(skipped);
        if (!fixed) {
            return List.of(isDue);
        }
        CodeBlock next = CodeBlock.of("$L.next($L)", field(), togglesOn(activity));
        Layer steps = Layer.Loop.of(CodeBlock.of(""), next);
        if (!context.plan().aroundsOfWhole(member()).isEmpty()) {
            return List.of(isDue, new Wrappers(context, member(), onClock(outside))::aroundPass, steps);
        }
        return skipped.code().isEmpty() && !probes.areOn()
                ? List.of(Layer.Loop.of(pass, next, field))
                : List.of(isDue, steps);
    }

    /** All that a step could switch off to end its pass. */
    private CodeBlock togglesOn(Optional<PhaseActivity> activity) {
        Stream<CodeBlock> toggles = position.path().stream()
                .map(outer -> new Switches(context, outer))
                .filter(Switches::hasToggle)
                .map(Switches::isOn);
        return Stream.concat(
                        toggles,
                        activity
                                .filter(PhaseActivity::hasToggles)
                                .map(held -> held.anyOn().test())
                                .stream())
                .collect(CodeBlock.joining(" &&$W"));
    }

    private CodeBlock create(Timer timer) {
        CodeBlock.Builder made = CodeBlock.builder();
        if (timer instanceof Timer.FixedStep step) {
            made.add("builder.fixedStep($L)", literal(step.hz()));
            made.add(step.maxSteps() == 0 ? "" : ".upTo(" + step.maxSteps() + ")");
        } else if (timer instanceof Timer.Interval interval) {
            made.add(
                    interval.inFrames() ? "builder.everyFrames($L)" : "builder.everySeconds($L)",
                    literal(interval.length()));
            made.add(interval.immediately() ? ".immediately()" : "");
            made.add(interval.offset() == 0 ? "" : ".offset(" + literal(interval.offset()) + ")");
            if (!interval.inFrames() && position.isInEvent() && !position.isBeneathTimer()) {
                boolean pausable = position.isBeneathGameClock() || position.startsGameClock();
                made.add(
                        ".$L($L)",
                        member().queuedEvent() == null ? "coolingDownOn" : "countingOn",
                        pausable ? "gameTime" : "realTime");
            }
        }
        return made.build();
    }

    /** The fewest digits that give the same double. {@code Double.toString} differs between JDKs. */
    static String literal(double value) {
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
            if (Double.parseDouble(rounded.toString()) == value) {
                return rounded.toPlainString() + (rounded.scale() > 0 || value <= Integer.MAX_VALUE ? "" : ".0");
            }
        }
    }
}
