package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.Optional;

/** The loops of a {@code @ForEach} system. */
sealed interface Elements permits IndexedElements, PopulationElements {
    CodeBlock OVER_CHUNK = CodeBlock.of("for (int i = chunk.from(), end = chunk.to(); i < end; i++)");

    static Optional<Elements> of(Context context, SystemMethod system) {
        return system.call()
                .forEach()
                .map(argument -> (Value.Each) argument.value())
                .map(each -> each.holder().kind() == Holder.Kind.POPULATION
                        ? PopulationElements.define(context, system, each)
                        : new IndexedElements(context, system, each));
    }

    Context context();

    Value.Each each();

    /** The loop on the calling thread. */
    Wrapper serial();

    /** The loop over one chunk of a parallel job. */
    Wrapper ofChunk();

    /** How many elements a job has, once its fields are loaded. It is evaluated once for each run. */
    CodeBlock count(Scope scope, Closure job);

    /** The element's variable. It is named after its type, since a class file has lost the parameter's name. */
    default String variable() {
        TypeName type = each().holder().element();
        TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
        return context().names().local("element", raw instanceof ClassName named ? Names.of(named) : "element");
    }
}
