package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;

/** The loops of a {@code @ForEach} system over the members of a population that are due, each on its own time. */
record PopulationElements(Context context, SystemMethod system, Value.Each each, String loop) implements Elements {
    /** Adds the field that keeps the system's due times. */
    static PopulationElements define(Context context, SystemMethod system, Value.Each each) {
        TypeName type = ParameterizedTypeName.get(
                RuntimeTypes.POPULATION_LOOP, each.holder().element());
        CodeBlock made = CodeBlock.of("own(new $T($S))", type, system.id());
        return new PopulationElements(
                context, system, each, context.draft().part(Names.of(system) + "Loop", type, made));
    }

    @Override
    public Wrapper serial() {
        return (scope, body) -> {
            String due = context.names().variable("due");
            String reached = context.names().variable("reached");
            CodeBlock pass = Code.block(
                    CodeBlock.of(
                            "while ($L < $L$L)",
                            reached,
                            due,
                            context.switches().andStillOn(system)),
                    Code.sequence(
                            Code.statement("int i = $L++", reached),
                            withMember(CodeBlock.of("$L.time(i)", loop), scope, body)));
            return Code.sequence(
                    Code.statement("int $L = $L.begin($L, $L)", due, loop, scope.code(each.source()), scope.time()),
                    Code.statement("int $L = 0", reached),
                    Code.tryFinally(pass, Code.statement("$L.end($L)", loop, reached)));
        };
    }

    @Override
    public Wrapper ofChunk() {
        return (scope, body) -> {
            String time = context.names().local("population", "memberTime");
            return Code.sequence(
                    Code.statement("$T $L = $L.enterChunk()", RuntimeTypes.MEMBER_TIME, time, loop),
                    Code.block(OVER_CHUNK, withMember(CodeBlock.of("$L.of($L.dt(i))", time, loop), scope, body)),
                    Code.statement("$L.leaveChunk($L)", loop, time));
        };
    }

    @Override
    public CodeBlock count(Scope scope, Closure job) {
        return CodeBlock.of("$L.beginShared($L, $L)", loop, scope.code(each.source()), scope.time());
    }

    /** A member that was removed after the pass began is null. */
    private CodeBlock withMember(CodeBlock time, Scope scope, Body body) {
        TypeName type = each.holder().element();
        String name = variable();
        Scope inside = scope.with(each, Expression.local(name, type))
                .with(Value.Given.TIME, new Expression(time, RuntimeTypes.FRAME_TIME, Expression.Reach.LOCAL))
                .with(
                        Value.Given.DT,
                        new Expression(CodeBlock.of("$L.dt(i)", loop), TypeName.DOUBLE, Expression.Reach.LOCAL));
        return Code.sequence(
                Code.statement("$T $L = $L.member(i)", type, name, loop),
                Code.when(CodeBlock.of("$L != null", name), body.write(inside)));
    }
}
