package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The loops of a {@code @ForEach} system over the members of a population that are due, each on its own time. */
record PopulationElements(Context context, SystemMethod system, Value.Each each) implements Elements {
    private static final ClassName PASS = RuntimeTypes.POPULATION_LOOP.peerClass("Pass");

    private String loop() {
        return context.names().field(system, "Loop");
    }

    /** The field by which populations know the system. */
    private Fragment declaration() {
        TypeName type = ParameterizedTypeName.get(
                RuntimeTypes.POPULATION_LOOP, each.holder().element());
        return Fragment.declaring(
                Declaration.Field.machinery(type, loop(), "own(new $T($S, custody())$L)", type, system.id(), budget()));
    }

    private CodeBlock budget() {
        return CodeBlock.of("");
    }

    /** A variable of the method for the pass. Two systems of one method must not share it. */
    private Expression pass() {
        return Expression.variable(
                ParameterizedTypeName.get(
                        PASS, WildcardTypeName.subtypeOf(each.holder().element())),
                context.names().field(system, "Pass"));
    }

    private Fragment begin(String method, Scope scope) {
        return Fragment.join(
                declaration(),
                Fragment.line(
                        "$T $L = $L.$L($L, $L)",
                        pass().type(),
                        pass().code(),
                        loop(),
                        method,
                        scope.code(each.source()),
                        scope.time().code()));
    }

    @Override
    public Fragment serial(Scope scope, Function<Scope, Fragment> run) {
        CodeBlock pass = pass().code();
        String reached = context.names().field(system, "Reached");
        Fragment places = Fragment.join(
                        Fragment.line("int i = $L++", reached),
                        fetch(),
                        ifPresent(run.apply(ofMember(scope, CodeBlock.of("$L.time", loop())))))
                .inside(CodeBlock.of(
                        "while ($L$L)", hasPlace(reached, scope), new Switches(context, system).andNotFailed()));
        return Fragment.join(
                begin("begin", scope),
                Fragment.line("int $L = 0", reached),
                places.inside(body -> Statement.tryFinally(body, Statement.line("$L.end($L)", pass, reached))));
    }

    private CodeBlock hasPlace(String place, Scope scope) {
        return CodeBlock.of("$L < $L.size()", place, pass().code());
    }

    /** The pass is an input of the run, so nothing keeps its population once that is joined. */
    @Override
    public Shared shared(Scope scope) {
        CodeBlock include = CodeBlock.of(
                "includeEach($1L.size(), $2L).with($1L)",
                pass().code(),
                scope.time().code());
        return new Shared(begin("beginShared", scope), include, scope, List.of(Map.entry(each, pass())));
    }

    @Override
    public Fragment chunk(Scope scope, Function<Scope, Fragment> run) {
        String time = context.names().local("population", "memberTime");
        Scope inside = ofMember(scope, CodeBlock.of("$L.of", time));
        Fragment follow =
                Fragment.line("chunk.follow($L)", inside.time().code()).onlyIf(context.showsTime(system.call()));
        return Fragment.join(
                Fragment.line(
                        "$T $L = $L.enterChunk($L, chunk.time())",
                        RuntimeTypes.MEMBER_TIME,
                        time,
                        loop(),
                        pass().code()),
                Fragment.join(fetch(), inChunk(ifPresent(Fragment.join(follow, run.apply(inside)))))
                        .inside(OVER_CHUNK),
                Fragment.line("$L.leaveChunk($L)", loop(), time));
    }

    /** {@code timeOf} is the method that makes a member's time from its {@code dt}. */
    private Scope ofMember(Scope scope, CodeBlock timeOf) {
        Expression dt = Expression.of(TypeName.DOUBLE, "$L.dt(i)", pass().code());
        return scope.on(Expression.of(RuntimeTypes.FRAME_TIME, "$L($L)", timeOf, dt.code()))
                .with(each, element())
                .with(Value.Given.DT, dt);
    }

    private Fragment fetch() {
        return Fragment.line("$T $L = $L.member(i)", element().type(), element().code(), pass().code());
    }

    /** A member that was removed after the pass began is null. */
    private Fragment ifPresent(Fragment run) {
        return run.inside(CodeBlock.of("if ($L != null)", element().code()));
    }
}
