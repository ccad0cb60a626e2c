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
        Expression element = new Expression(element().code(), element().type().box());
        TypeName type = ParameterizedTypeName.get(RuntimeTypes.LIST_LOOP, element.type());
        return Fragment.join(
                Fragment.declaring(Declaration.Field.machinery(type, loop(), "builder.listLoop($S)", system.id())),
                keepingPlace(source, element, run.apply(scope.with(each, element))));
    }

    private Fragment overIndexed(Expression source, Scope scope, Function<Scope, Fragment> run) {
        String name = context.names()
                .type(each.source(), Wording.capitalize(each.source().name()) + "Loop");
        TypeName type = context.generic(context.outline().nestedClass(name));
        return Fragment.join(
                Fragment.declaring(
                        Declaration.Field.machinery(type, loop(), "new $T(builder.turns(), $S)", type, system.id()),
                        new Declaration.Nested(loopClass(name, source.type()))),
                keepingPlace(source, element(), run.apply(scope.with(each, element()))));
    }

    /** A loop whose elements may change the container. In one that keeps its order, the next helps to find the place. */
    private Fragment keepingPlace(Expression source, Expression element, Fragment run) {
        boolean ordered = is(LIST) || is(GDX_ARRAY);
        String next = context.names().local("loop", "next");
        CodeBlock peek = ordered ? CodeBlock.of(", $L = $L.get(i + 1)", next, loop()) : CodeBlock.of("");
        return Fragment.join(
                        Fragment.line("$T $L = $L.get(i)$L", element.type(), element.code(), loop(), peek),
                        run,
                        Fragment.line("i = $L.after(i, $L$L)", loop(), element.code(), ordered ? ", " + next : ""))
                .inside(CodeBlock.of(
                        "for (int i = $L.over($L); $L; i++)", loop(), source.code(), unlessFailed("$L.has(i)", loop())));
    }

    /** A class of its own, since method references would share calls that the JIT could not inline. */
    private TypeSpec loopClass(String name, TypeName container) {
        TypeName type = element().type();
        MethodSpec.Builder get = MethodSpec.methodBuilder("get").returns(type).addParameter(AT);
        MethodSpec.Builder after =
                MethodSpec.methodBuilder("after").returns(int.class).addParameter(AT).addParameter(type, "element");
        if (is(GDX_ARRAY)) {
            get.addStatement("return at < size ? items.get(at) : null");
            after.addParameter(type, "next")
                    .addStatement("return items.ordered ? afterInOrder(at, element, next) : afterMark(at, mark(element))");
        } else {
            get.addStatement("return items.get(at)");
            after.addStatement("return afterMark(at, mark(element))");
        }
        TypeSpec.Builder loop = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .addTypeVariables(context.schedule().root().variables())
                .superclass(ParameterizedTypeName.get(RuntimeTypes.INDEXED_LOOP, container))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(RuntimeTypes.TURNS, "turns")
                        .addParameter(String.class, "system")
                        .addStatement("super(turns, system)")
                        .build())
                .addMethod(get.build())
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
                is(ARRAY) ? "$L.length" : is(SIZE_FIELD) || is(GDX_ARRAY) ? "$L.size" : "$L.size()",
                container);
    }
}
