package dev.tactus.processor.layout.loops;

import static dev.tactus.processor.model.Holder.Kind.ARRAY;
import static dev.tactus.processor.model.Holder.Kind.GDX_ARRAY;
import static dev.tactus.processor.model.Holder.Kind.LIST;
import static dev.tactus.processor.model.Holder.Kind.SIZE_FIELD;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tactus.processor.layout.Context;
import dev.tactus.processor.layout.Scope;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.model.Holder;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** The loops of a {@code @ForEach} system over an array or an indexed type. */
record IndexedElementLoop(Context context, SystemMethod system, Value.Each each) implements ElementLoop {
    private static final ParameterSpec AT =
            ParameterSpec.builder(int.class, "at").build();

    private boolean is(Holder.Kind kind) {
        return each.holder().kind() == kind;
    }

    /** A variable of the method for the container. Two systems of one method must not share it. */
    private String own() {
        return context.names().field(system, Wording.capitalize(each.source().name()));
    }

    @Override
    public Fragment serial(Scope scope, Function<Scope, Fragment> run) {
        Expression source = scope.get(each.source());
        return is(ARRAY)
                ? overArray(source, scope, run)
                : is(LIST) ? overList(source, scope, run) : overIndexed(source, scope, run);
    }

    private Fragment overArray(Expression source, Scope scope, Function<Scope, Fragment> run) {
        boolean copies = each.source().replaceable();
        CodeBlock array = copies ? CodeBlock.of("$L", own()) : source.code();
        return Fragment.join(
                Fragment.line("$T $L = $L", source.type(), array, source.code()).onlyIf(copies),
                Fragment.join(fetch(at(array)), run.apply(scope.with(each, element())))
                        .inside(CodeBlock.of("for (int i = 0; $L; i++)", unlessFailed("i < $L.length", array))));
    }

    private Fragment overList(Expression source, Scope scope, Function<Scope, Fragment> run) {
        TypeName type = ParameterizedTypeName.get(
                RuntimeTypes.LIST_LOOP, element().type().box());
        return Fragment.join(
                Fragment.declaring(Declaration.Field.machinery(type, loop(), "builder.listLoop($S)", system.id())),
                overIndices(source, inOrder(scope, run)));
    }

    private Fragment overIndexed(Expression source, Scope scope, Function<Scope, Fragment> run) {
        String name = context.names()
                .type(each.source(), Wording.capitalize(each.source().name()) + "Loop");
        TypeName type = context.generic(context.outline().nestedClass(name));
        return Fragment.join(
                Fragment.declaring(
                        Declaration.Field.machinery(type, loop(), "new $T(builder.turns(), $S)", type, system.id()),
                        new Declaration.Nested(loopClass(name, source.type()))),
                overIndices(source, is(GDX_ARRAY) ? inOrder(scope, run) : inAnyOrder(scope, run)));
    }

    private Fragment overIndices(Expression source, Fragment body) {
        return body.inside(CodeBlock.of(
                "for (int i = $L.over($L); $L; i++)", loop(), source.code(), unlessFailed("$L.has(i)", loop())));
    }

    /** The element and its successor mark the loop's place. A cast of the successor would slow a light loop by a third. */
    private Fragment inOrder(Scope scope, Function<Scope, Fragment> run) {
        String current = context.names().local("loop", "current");
        String next = context.names().local("loop", "next");
        return Fragment.join(
                Fragment.line("$1T $2L = $3L.get(i), $4L = $3L.successor(i)", Object.class, current, loop(), next),
                runOn(Expression.of(element().type().box(), "$L.get(i)", loop()), scope, run),
                Fragment.line("i = $L.after(i, $L, $L)", loop(), current, next));
    }

    private Fragment inAnyOrder(Scope scope, Function<Scope, Fragment> run) {
        return Fragment.join(
                fetch(CodeBlock.of("$L.get(i)", loop())),
                run.apply(scope.with(each, element())),
                Fragment.line("i = $L.after(i, $L)", loop(), element().code()));
    }

    /** A class of its own, since method references would share calls that the JIT could not inline. */
    private TypeSpec loopClass(String name, TypeName container) {
        TypeName type = element().type();
        MethodSpec.Builder after =
                MethodSpec.methodBuilder("after").returns(int.class).addParameter(AT);
        if (is(GDX_ARRAY)) {
            after.addParameter(Object.class, "element")
                    .addParameter(Object.class, "next")
                    .beginControlFlow("if (items.ordered)")
                    .addStatement("return afterInOrder(at, element, next)")
                    .endControlFlow();
        } else {
            after.addParameter(type, "element");
        }
        after.addStatement("return hasChanged() && isRefilled(at, mark(element)) ? at - 1 : visited(at)");
        TypeSpec.Builder loop = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .addTypeVariables(context.schedule().root().variables())
                .superclass(ParameterizedTypeName.get(RuntimeTypes.INDEXED_LOOP, container))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(RuntimeTypes.TURNS, "turns")
                        .addParameter(String.class, "system")
                        .addStatement("super(turns, system)")
                        .build())
                .addMethod(MethodSpec.methodBuilder("get")
                        .returns(type)
                        .addParameter(AT)
                        .addStatement("return items.get(at)")
                        .build())
                .addMethod(after.build())
                .addMethod(override(TypeName.INT, "count", size(CodeBlock.of("items"))))
                .addMethod(override(TypeName.INT, "markAt", "mark(items.get(at))", AT));
        if (!type.isPrimitive()) {
            loop.addMethod(override(ClassName.OBJECT, "objectAt", "items.get(at)", AT));
        }
        return loop.build();
    }

    private static MethodSpec override(TypeName type, String name, Object result, ParameterSpec... parameters) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(type)
                .addParameters(List.of(parameters))
                .addStatement("return $L", result)
                .build();
    }

    @Override
    public Handover shared(Scope scope) {
        if (is(LIST)) {
            return asList("includeEach", scope);
        }
        Expression source = scope.get(each.source());
        CodeBlock time = scope.time().code();
        if (!each.source().replaceable()) {
            return new Handover(
                    Fragment.NOTHING, CodeBlock.of("includeEach($L, $L)", size(source.code()), time), scope, List.of());
        }
        Expression own = Expression.variable(source.type(), own());
        return new Handover(
                Fragment.line("$T $L = $L", own.type(), own.code(), source.code()),
                CodeBlock.of("includeEach($L, $L).with($L)", size(own.code()), time, own.code()),
                scope.with(each.source(), own),
                List.of(Map.entry(each.source(), own)));
    }

    /** The input of a list stands in the scope for its elements, since it may be a copy of the resource. */
    @Override
    public Fragment chunk(Scope scope, Function<Scope, Fragment> run) {
        return overChunk(at(scope.code(is(LIST) ? each : each.source())), scope, run);
    }

    private CodeBlock at(CodeBlock container) {
        return CodeBlock.of(is(ARRAY) ? "$L[i]" : "$L.get(i)", container);
    }

    private CodeBlock size(CodeBlock container) {
        return CodeBlock.of(
                is(ARRAY) ? "$L.length" : is(SIZE_FIELD) || is(GDX_ARRAY) ? "$L.size" : "$L.size()", container);
    }
}
