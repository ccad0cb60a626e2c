package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Value;
import java.util.List;
import java.util.stream.Stream;

/** Makes the {@code FrameTime} that a constructor was given agree with the call that is running. */
record FollowTime(String view, String previous) implements Wrapper {
    static List<Wrapper> of(Context context, Call call) {
        return call.values()
                .distinct()
                .flatMap(value -> value instanceof Value.Instance instance
                        ? context.supplies().timeView(instance).stream()
                        : Stream.empty())
                .<Wrapper>map(view -> new FollowTime(view, context.names().variable(view + "Before")))
                .toList();
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        return Code.sequence(
                Code.statement("$T $L = $L.follow($L)", RuntimeTypes.FRAME_TIME, previous, view, scope.time()),
                Code.tryFinally(body.write(scope), Code.statement("$L.follow($L)", view, previous)));
    }
}
