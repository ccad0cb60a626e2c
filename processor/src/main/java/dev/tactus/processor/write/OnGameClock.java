package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Member;
import java.util.Optional;

/** Runs a pausable member on the game clock. */
final class OnGameClock {
    private OnGameClock() {}

    static Optional<Wrapper> of(Context context, Position position) {
        Member member = position.member();
        if (!member.traits().pausable()
                || position.ancestors().stream()
                        .anyMatch(phase -> phase.traits().pausable())) {
            return Optional.empty();
        }
        Check running;
        if (position.isBeneathTimer() || position.group().event() != null) {
            // The time that reaches it is not the frame's own, so it has a clock to itself.
            String clock = context.draft()
                    .part(
                            Names.of(member) + "Clock",
                            RuntimeTypes.PAUSABLE_TIME,
                            CodeBlock.of("new $T(clocks)", RuntimeTypes.PAUSABLE_TIME));
            running = Check.of(scope -> CodeBlock.of("$L.pass($L)", clock, scope.time()))
                    .timed(clock, context.dtType());
        } else {
            running = Check.of(scope -> CodeBlock.of("gameTime.isRunning()")).timed("gameTime", context.dtType());
        }
        return Optional.of(context.hooks().told(member, Check.Reason.PAUSED, running));
    }
}
