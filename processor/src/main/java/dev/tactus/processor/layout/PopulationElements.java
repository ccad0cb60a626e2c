package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.List;
import java.util.function.Function;

/** The loops of a {@code @ForEach} system over the members of a population that are due, each on its own time. */
record PopulationElements(Context context, SystemMethod system, Value.Each each) implements Elements {
    private String loop() {
        return context.names().field(system, "Loop");
    }

    /** The field that keeps the system's due times. */
    private Fragment declaration() {
        TypeName type = ParameterizedTypeName.get(
                RuntimeTypes.POPULATION_LOOP, each.holder().element());
        return Fragment.declaring(Declaration.Field.machinery(type, loop(), "own(new $T($S))", type, system.id()));
    }

    @Override
    public Fragment serial(Scope scope, Function<Scope, Fragment> run) {
        String due = context.names().field(system, "Members");
        String reached = context.names().field(system, "Reached");
        Fragment pass = Fragment.join(
                        Fragment.line("int i = $L++", reached),
                        fetch(),
                        ifPresent(run.apply(ofMember(scope, CodeBlock.of("$L.time(i)", loop())))))
                .inside(CodeBlock.of("while ($L < $L$L)", reached, due, new Switches(context, system).andNotFailed()));
        return Fragment.join(
                declaration(),
                Fragment.line(
                        "int $L = $L.begin($L, $L)",
                        due,
                        loop(),
                        scope.code(each.source()),
                        scope.time().code()),
                Fragment.line("int $L = 0", reached),
                pass.inside(body -> Statement.tryFinally(body, Statement.line("$L.end($L)", loop(), reached))));
    }

    @Override
    public Shared shared(Scope scope) {
        CodeBlock include = CodeBlock.of(
                "includeEach($1L.beginShared($2L, $3L), $3L)",
                loop(),
                scope.code(each.source()),
                scope.time().code());
        return new Shared(declaration(), include, scope, List.of());
    }

    @Override
    public Fragment chunk(Scope scope, Function<Scope, Fragment> run) {
        String time = context.names().local("population", "memberTime");
        Scope inside = ofMember(scope, CodeBlock.of("$L.of($L.dt(i))", time, loop()));
        Fragment follow =
                Fragment.line("chunk.follow($L)", inside.time().code()).onlyIf(context.showsTime(system.call()));
        return Fragment.join(
                Fragment.line("$T $L = $L.enterChunk(chunk.time())", RuntimeTypes.MEMBER_TIME, time, loop()),
                Fragment.join(fetch(), inChunk(ifPresent(Fragment.join(follow, run.apply(inside)))))
                        .inside(OVER_CHUNK),
                Fragment.line("$L.leaveChunk($L)", loop(), time));
    }

    private Scope ofMember(Scope scope, CodeBlock time) {
        return scope.on(new Expression(time, RuntimeTypes.FRAME_TIME))
                .with(each, element())
                .with(Value.Given.DT, Expression.of(TypeName.DOUBLE, "$L.dt(i)", loop()));
    }

    private Fragment fetch() {
        return Fragment.line("$T $L = $L.member(i)", element().type(), element().code(), loop());
    }

    /** A member that was removed after the pass began is null. */
    private Fragment ifPresent(Fragment run) {
        return run.inside(CodeBlock.of("if ($L != null)", element().code()));
    }
}
