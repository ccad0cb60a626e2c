package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The loops of a {@code @ForEach} system over an array or an indexed type. */
record IndexedElements(Context context, SystemMethod system, Value.Each each) implements Elements {
    private boolean isArray() {
        return each.holder().kind() == Holder.Kind.ARRAY;
    }

    /** A variable of the method for the container. Two systems of one method must not share it. */
    private String own() {
        return context.names().field(system, Wording.capitalize(each.source().name()));
    }

    @Override
    public Fragment serial(Scope scope, Function<Scope, Fragment> run) {
        Expression source = scope.get(each.source());
        CodeBlock container = source.code();
        Fragment read = Fragment.NOTHING;
        if (each.holder().isList()) {
            read = Fragment.line("$T $L = $T.indexed($L)", listType(), own(), RuntimeTypes.PLACE, container);
            container = CodeBlock.of("$L", own());
        } else if (each.source().replaceable()) {
            read = Fragment.line("$T $L = $L", source.type(), own(), container);
            container = CodeBlock.of("$L", own());
        }
        Fragment once = Fragment.join(fetch(container), run.apply(scope.with(each, element())));
        CodeBlock head = CodeBlock.of(
                "for (int i = 0$L; i < $L$L; i++)",
                isArray() || each.holder().isList() ? "" : ", " + behind() + " = 0",
                size(container),
                new Switches(context, system).andNotFailed());
        return Fragment.join(read, (isArray() ? once : keepingPlace(container, once)).inside(head));
    }

    private TypeName listType() {
        return ParameterizedTypeName.get(
                ClassName.get(List.class),
                WildcardTypeName.subtypeOf(each.holder().element().box()));
    }

    /** The system may add to what it walks, or remove from it, so the loop finds its place after each element. */
    private Fragment keepingPlace(CodeBlock container, Fragment once) {
        String size = context.names().local("loop", "size");
        Fragment count = Fragment.line("int $L = $L", size, size(container));
        if (each.holder().isList()) {
            String next = context.names().local("loop", "next");
            return Fragment.join(
                    count,
                    Fragment.line("$T $L = $T.next($L, i)", Object.class, next, RuntimeTypes.PLACE, container),
                    once,
                    Fragment.line(
                            "i = $T.in($L, $L, i, $L, $L, $S)",
                            RuntimeTypes.PLACE,
                            container,
                            size,
                            element().code(),
                            next,
                            system.id()));
        }
        String last = context.names().local("loop", "lastElement");
        CodeBlock changed =
                CodeBlock.of("$1L != $2L || $3L.get($2L - 1) != $4L", size(container), size, container, last);
        CodeBlock refilled = CodeBlock.of(
                "$T.isRefilled($L::get, $L, $L, i, $L, $L, $S)",
                RuntimeTypes.PLACE,
                container,
                size(container),
                size,
                element().code(),
                behind(),
                system.id());
        return Fragment.join(
                count,
                Fragment.line("$T $L = $L.get($L - 1)", element().type(), last, container, size),
                once,
                Fragment.of(Statement.block(
                        CodeBlock.of("if (($L) &&$W$L)", changed, refilled),
                        List.of(Statement.line("i--")),
                        CodeBlock.of("else"),
                        List.of(Statement.line("$L += $T.mark($L.get(i))", behind(), RuntimeTypes.PLACE, container)))));
    }

    private String behind() {
        return context.names().local("loop", "behind");
    }

    @Override
    public Shared shared(Scope scope) {
        Expression source = scope.get(each.source());
        CodeBlock time = scope.time().code();
        if (each.holder().isList()) {
            Expression list = Expression.variable(listType(), context.names().local("loop", "elements"));
            return new Shared(
                    Fragment.NOTHING,
                    CodeBlock.of("includeEach($L, $L)", source.code(), time),
                    scope,
                    List.of(Map.entry(each, list)));
        }
        if (!each.source().replaceable()) {
            return new Shared(
                    Fragment.NOTHING, CodeBlock.of("includeEach($L, $L)", size(source.code()), time), scope, List.of());
        }
        Expression own = Expression.variable(source.type(), own());
        return new Shared(
                Fragment.line("$T $L = $L", own.type(), own.code(), source.code()),
                CodeBlock.of("includeEach($L, $L).with($L)", size(own.code()), time, own.code()),
                scope.with(each.source(), own),
                List.of(Map.entry(each.source(), own)));
    }

    /** The input of a list stands in the scope for its elements, since it may be a copy of the resource. */
    @Override
    public Fragment chunk(Scope scope, Function<Scope, Fragment> run) {
        CodeBlock container = scope.code(each.holder().isList() ? each : each.source());
        return Fragment.join(fetch(container), inChunk(run.apply(scope.with(each, element()))))
                .inside(OVER_CHUNK);
    }

    private Fragment fetch(CodeBlock container) {
        return Fragment.line(
                isArray() ? "$T $L = $L[i]" : "$T $L = $L.get(i)",
                element().type(),
                element().code(),
                container);
    }

    private CodeBlock size(CodeBlock container) {
        return CodeBlock.of(
                isArray() ? "$L.length" : each.holder().kind() == Holder.Kind.SIZE_FIELD ? "$L.size" : "$L.size()",
                container);
    }
}
