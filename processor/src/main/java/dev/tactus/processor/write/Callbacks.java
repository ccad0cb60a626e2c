package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Step;
import java.util.Optional;

/** Runs the callbacks of an open phase among its compiled children. */
final class Callbacks implements Wrapper {
    private final String field;
    private long priority = Long.MIN_VALUE;

    private Callbacks(String field) {
        this.field = field;
    }

    static Optional<Callbacks> of(Context context, PhaseNode phase) {
        return context.plan().schedule().open().contains(phase.type())
                ? Optional.of(new Callbacks(
                        context.draft().part(Names.of(phase) + "Callbacks", RuntimeTypes.OPEN_PHASE, open(phase))))
                : Optional.empty();
    }

    /** An open phase that is excluded still takes callbacks, so that code which a client and a server share works. */
    static void acceptExcluded(Context context) {
        Schedule schedule = context.plan().schedule();
        schedule.phases().values().stream()
                .filter(phase -> schedule.open().contains(phase.type())
                        && !context.plan().live().contains(phase))
                .forEach(phase -> context.draft().setUp(Code.statement("$L", open(phase))));
    }

    private static CodeBlock open(PhaseNode phase) {
        return CodeBlock.of("openPhases().add($T.class)", phase.type());
    }

    /** What runs before the next child, which is something only if no earlier child had as high a priority. */
    Optional<Splitter.Item> before(Step child) {
        int next = child.own().get(0).traits().priority();
        if (next <= priority) {
            return Optional.empty();
        }
        priority = next;
        return Optional.of(
                new Splitter.Item(1, scope -> Code.statement("$L.runBelow($L, $L)", field, next, scope.time())));
    }

    @Override
    public CodeBlock wrap(Scope scope, Body body) {
        return Code.sequence(
                Code.statement("$L.begin()", field),
                Code.tryFinally(
                        Code.sequence(body.write(scope), Code.statement("$L.runRest($L)", field, scope.time())),
                        Code.statement("$L.end()", field)));
    }
}
