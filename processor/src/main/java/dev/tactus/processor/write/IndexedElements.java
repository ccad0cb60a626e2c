package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;

/** The loops of a {@code @ForEach} system over an array or an indexed type. */
record IndexedElements(Context context, SystemMethod system, Value.Each each) implements Elements {
    /** The size is read for each element, so a system may add to what it walks, or remove from it. */
    @Override
    public Wrapper serial() {
        return (scope, body) -> {
            Expression source = scope.get(each.source());
            CodeBlock read = Code.NOTHING;
            if (source.reach() == Expression.Reach.LIVE) {
                String name = context.names().variable(each.source().name());
                read = Code.statement("$T $L = $L", source.type(), name, source.code());
                source = Expression.local(name, source.type());
            }
            CodeBlock head = CodeBlock.of(
                    "for (int i = 0; i < $L$L; i++)",
                    size(source.code()),
                    context.switches().andStillOn(system));
            return Code.sequence(read, Code.block(head, withElement(source.code(), scope, body)));
        };
    }

    @Override
    public Wrapper ofChunk() {
        return (scope, body) -> Code.block(OVER_CHUNK, withElement(scope.code(each.source()), scope, body));
    }

    @Override
    public CodeBlock count(Scope scope, Closure job) {
        return size(job.fields().stream()
                .filter(field -> field.getKey().equals(each.source()))
                .findFirst()
                .map(field -> CodeBlock.of("$L.$N", job.field(), field.getValue()))
                .orElseGet(() -> scope.code(each.source())));
    }

    private CodeBlock size(CodeBlock source) {
        return switch (each.holder().kind()) {
            case ARRAY -> CodeBlock.of("$L.length", source);
            case SIZE_METHOD -> CodeBlock.of("$L.size()", source);
            case SIZE_FIELD -> CodeBlock.of("$L.size", source);
            case POPULATION -> throw new IllegalStateException("A population has no indices.");
        };
    }

    private CodeBlock withElement(CodeBlock source, Scope scope, Body body) {
        TypeName type = each.holder().element();
        String name = variable();
        return Code.sequence(
                Code.statement(
                        each.holder().kind() == Holder.Kind.ARRAY ? "$T $L = $L[i]" : "$T $L = $L.get(i)",
                        type,
                        name,
                        source),
                body.write(scope.with(each, Expression.local(name, type))));
    }
}
