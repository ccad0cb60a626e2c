package dev.tactus.processor.layout.loops;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.layout.Context;
import dev.tactus.processor.layout.Scope;
import dev.tactus.processor.layout.Switches;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The loops of a {@code @ForEach} system. They stand in the generated class, so that each call is direct. */
public sealed interface ElementLoop permits IndexedElementLoop, IterableElementLoop, PopulationElementLoop {
    CodeBlock OVER_CHUNK = CodeBlock.of("for (int i = chunk.from(), end = chunk.to(); i < end; i++)");

    /**
     * How the driving thread hands the elements to a parallel run.
     *
     * @param before what comes before the call
     * @param include the call on the system's field
     * @param scope the scope after {@code before}
     * @param inputs what that call gives the run, each with its variable in a chunk
     */
    record Handover(Fragment before, CodeBlock include, Scope scope, List<Map.Entry<Value, Expression>> inputs) {}

    static Optional<ElementLoop> of(Context context, SystemMethod system) {
        return system.call()
                .forEach()
                .map(argument -> (Value.Each) argument.value())
                .map(each -> switch (each.holder().kind()) {
                    case POPULATION -> new PopulationElementLoop(context, system, each);
                    case ITERABLE -> new IterableElementLoop(context, system, each);
                    case ARRAY, LIST, GDX_ARRAY, SIZE_METHOD, SIZE_FIELD ->
                        new IndexedElementLoop(context, system, each);
                });
    }

    Context context();

    SystemMethod system();

    Value.Each each();

    /** The field of the object that keeps the loop's position. */
    default String loop() {
        return context().names().variable(system(), "loop", each().source().name() + "Loop");
    }

    /** The loop on the driving thread, around the run for one element. */
    Fragment serial(Scope scope, Function<Scope, Fragment> run);

    Handover shared(Scope scope);

    /** The loop over one chunk. */
    Fragment chunk(Scope scope, Function<Scope, Fragment> run);

    /** The element's variable. It is named after its type, since a class file has lost the parameter's name. */
    default Expression element() {
        TypeName type = each().holder().element();
        TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
        return Expression.variable(
                type, context().names().local("element", raw instanceof ClassName named ? Names.of(named) : "element"));
    }

    default Fragment fetch(CodeBlock value) {
        return Fragment.line("$T $L = $L", element().type(), element().code(), value);
    }

    /**
     * The run for an element that can be read until it runs. It gets a variable if an error handler is told of it later,
     * or if javac would cast it to another type, which the dispatcher may be unable to name.
     */
    default Fragment runOn(Expression read, Scope scope, Function<Scope, Fragment> run) {
        TypeName taken = system().call().forEach().orElseThrow().type().box();
        return context().catches() || !taken.equals(read.type().box())
                ? Fragment.join(
                        Fragment.line("$T $L = $L", read.type(), element().code(), read.code()),
                        run.apply(scope.with(each(), new Expression(element().code(), read.type()))))
                : run.apply(scope.with(each(), read));
    }

    /** The test of a serial loop, which stops when an element's throw has disabled the system. */
    default CodeBlock unlessFailed(String format, Object... arguments) {
        return new Switches(context(), system()).unlessFailed(CodeBlock.of(format, arguments));
    }

    /** Hands the elements to a method of the system's field, which gives the run a list of them. */
    default Handover asList(String method, Scope scope) {
        TypeName type = ParameterizedTypeName.get(
                ClassName.get(List.class),
                WildcardTypeName.subtypeOf(element().type().box()));
        Expression list = Expression.variable(type, context().names().local("loop", "elements"));
        return new Handover(
                Fragment.NOTHING,
                CodeBlock.of(
                        "$L($L, $L)",
                        method,
                        scope.code(each().source()),
                        scope.time().code()),
                scope,
                List.of(Map.entry(each(), list)));
    }

    /** The loop over a chunk whose elements share one {@code dt}, given the element at {@code i}. */
    default Fragment overChunk(CodeBlock current, Scope scope, Function<Scope, Fragment> run) {
        List<TypeName> wanted = system().call().arguments().stream()
                .filter(argument -> argument.value() == Value.Given.DT)
                .map(Argument::type)
                .toList();
        Expression dt = scope.dt(wanted.contains(TypeName.DOUBLE) ? TypeName.DOUBLE : TypeName.FLOAT);
        Scope inside = ofChunk(scope).with(Value.Given.DT, Expression.variable(dt.type(), "dt"));
        return Fragment.join(
                Fragment.line("$T dt = $L", dt.type(), dt.code()).onlyIf(!wanted.isEmpty()),
                Fragment.join(fetch(current), inChunk(run.apply(inside))).inside(OVER_CHUNK));
    }

    /** The scope of one element of a chunk, which takes that element's deferred changes. */
    default Scope ofChunk(Scope scope) {
        return scope.with(each(), element())
                .with(Value.Given.DEFERRED, Expression.variable(RuntimeTypes.CHUNK, "chunk"));
    }

    /** The run for one element of a chunk, whose throw stops no other. */
    default Fragment inChunk(Fragment run) {
        return Fragment.join(run, Fragment.line("chunk.keepElement()"))
                .inside(body -> Statement.tryCatch(
                        body,
                        Statement.line("chunk.abortElement(i, $L, e)", element().code())));
    }
}
