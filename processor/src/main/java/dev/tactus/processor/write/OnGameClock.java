package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a pausable member on the game clock. {@code ownTime} is null where that is the frame's own. */
record OnGameClock(@Nullable String ownTime, TypeName dtType) implements Wrapper {
    static Optional<Wrapper> of(Context context, Position position) {
        if (!position.member().traits().pausable()
                || position.ancestors().stream()
                        .anyMatch(phase -> phase.traits().pausable())) {
            return Optional.empty();
        }
        boolean ownTime = position.isBeneathTimer() || position.group().event() != null;
        return Optional.of(new OnGameClock(
                ownTime
                        ? context.draft()
                                .part(
                                        Names.of(position.member()) + "Clock",
                                        RuntimeTypes.PAUSABLE_TIME,
                                        CodeBlock.of("new $T(clocks)", RuntimeTypes.PAUSABLE_TIME))
                        : null,
                context.dtType()));
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        CodeBlock running = ownTime == null
                ? CodeBlock.of("gameTime.isRunning()")
                : CodeBlock.of("$L.pass($L)", ownTime, scope.time());
        return Code.when(
                running,
                body.write(scope.timed(
                        Expression.field(ownTime == null ? "gameTime" : ownTime, RuntimeTypes.TIMELINE), dtType)));
    }
}
