package dev.tactus.processor.layout.loops;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.Context;
import dev.tactus.processor.layout.Scope;
import dev.tactus.processor.layout.Switches;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Statement;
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
        return Fragment.join(check(), run.apply(scope.with(each, element())), stop)
                .inside(CodeBlock.of(
                        "for ($T $L : $L)", element().type(), element().code(), scope.code(each.source())));
    }

    @Override
    public Handover shared(Scope scope) {
        Handover copy = asList("includeCopy", scope);
        return new Handover(check(), copy.include(), scope, copy.inputs());
    }

    /** The constructor's check of a resource that is read once. The JDK's collections need none. */
    private Fragment check() {
        Value.Resource resource = each.source();
        return !resource.replaceable() && !resource.type().toString().startsWith("java.util.")
                ? Fragment.declaring(new Declaration.SetUp(Statement.line(
                        "builder.checkWalkable($L, $S)", context.values().fromRoot(resource), resource.name())))
                : Fragment.NOTHING;
    }

    @Override
    public Fragment chunk(Scope scope, Function<Scope, Fragment> run) {
        return overChunk(CodeBlock.of("$L.get(i)", scope.code(each)), scope, run);
    }
}
