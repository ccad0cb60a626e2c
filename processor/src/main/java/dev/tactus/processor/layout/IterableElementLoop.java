package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.function.Function;

/** The loops of a {@code @ForEach} system over an {@code Iterable}: a plain {@code for}, or chunks of a copy. */
record IterableElementLoop(Context context, SystemMethod system, Value.Each each) implements ElementLoop {
    @Override
    public Fragment serial(Scope scope, Function<Scope, Fragment> run) {
        Fragment stop = context.disables(system)
                ? Fragment.line("break").inside(CodeBlock.of("if ($L)", new Switches(context, system).hasFailed()))
                : Fragment.NOTHING;
        return Fragment.join(run.apply(scope.with(each, element())), stop)
                .inside(CodeBlock.of(
                        "for ($T $L : $L)", element().type(), element().code(), scope.code(each.source())));
    }

    @Override
    public Handover shared(Scope scope) {
        return asList("includeCopy", scope);
    }

    @Override
    public Fragment chunk(Scope scope, Function<Scope, Fragment> run) {
        return overChunk(CodeBlock.of("$L.get(i)", scope.code(each)), scope, run);
    }
}
