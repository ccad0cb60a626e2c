package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.Optional;

/** The loops of a {@code @ForEach} system over an array or an indexed type. */
record Elements(Context context, SystemMethod system, Value.Each each) {
    static Optional<Elements> of(Context context, SystemMethod system) {
        return system.call().forEach().map(argument -> new Elements(context, system, (Value.Each) argument.value()));
    }

    /** The size is read for each element, so a system may add to what it walks, or remove from it. */
    Wrapper serial() {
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

    /** The loop over one chunk of a parallel job. */
    Wrapper ofChunk() {
        return (scope, body) -> Code.block(
                CodeBlock.of("for (int i = chunk.from(), end = chunk.to(); i < end; i++)"),
                withElement(scope.code(each.source()), scope, body));
    }

    /** How many elements a job has, once its fields are loaded. */
    CodeBlock count(Scope scope, Closure job) {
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
        };
    }

    private CodeBlock withElement(CodeBlock source, Scope scope, Body body) {
        TypeName type = each.holder().element();
        // Named after its type, since a class file has lost the parameter's name.
        TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
        String name = context.names().local("element", raw instanceof ClassName named ? Names.of(named) : "element");
        return Code.sequence(
                Code.statement(
                        each.holder().kind() == Holder.Kind.ARRAY ? "$T $L = $L[i]" : "$T $L = $L.get(i)",
                        type,
                        name,
                        source),
                body.write(scope.with(each, Expression.local(name, type))));
    }
}
