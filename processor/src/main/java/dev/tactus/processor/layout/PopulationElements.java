package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.trait.BudgetTrait;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The loops of a {@code @ForEach} system over the members of a population that are due, each on its own time. */
record PopulationElements(Context context, SystemMethod system, Value.Each each) implements Elements {
    private static final ClassName PASS = RuntimeTypes.POPULATION_LOOP.peerClass("Pass");
    private static final ClassName KEEPER = RuntimeTypes.POPULATION_LOOP.peerClass("Keeper");
    private static final ClassName POPULATION = RuntimeTypes.FRAME_TIME.peerClass("Population");
    private static final ClassName TIME_SOURCE = RuntimeTypes.FRAME_TIME.peerClass("TimeSource");

    /**
     * Tells the populations of a dispatcher that can have rooms whose they are, before any loop has visited them. A
     * getter is left out, since it may not be ready while the dispatcher is built.
     */
    static List<Statement> claims(Context context) {
        if (!context.supplies().has(Value.Given.WORKERS)
                && context.plan().systems().noneMatch(SystemMethod::isOffThread)) {
            return List.of();
        }
        return context.plan()
                .systems()
                .flatMap(system -> Reach.of(system.call()).values())
                .map(value -> value instanceof Value.Each each ? each.source() : value)
                .distinct()
                .filter(value -> value instanceof Value.Resource resource && isPlainPopulation(resource))
                .filter(context.supplies()::has)
                .map(value -> Statement.line(
                        "builder.own(new $T(builder.guard())).keep($L)",
                        KEEPER,
                        context.supplies().get(value).code()))
                .toList();
    }

    private static boolean isPlainPopulation(Value.Resource resource) {
        TypeName raw = resource.type() instanceof ParameterizedTypeName generic ? generic.rawType() : resource.type();
        return raw.equals(POPULATION)
                && (!resource.replaceable()
                        || resource.access() == Value.Resource.Access.FIELD
                        || resource.access() == Value.Resource.Access.STATIC_FIELD);
    }

    private String loop() {
        return context.names().field(system, "Loop");
    }

    /** The field by which populations know the system. */
    private Fragment declaration() {
        TypeName type = ParameterizedTypeName.get(
                RuntimeTypes.POPULATION_LOOP, each.holder().element());
        return Fragment.declaring(Declaration.Field.machinery(
                type, loop(), "builder.own(new $T($S, builder.guard())$L)", type, system.id(), budget()));
    }

    private CodeBlock budget() {
        BudgetTrait budget = system.traits().budget();
        if (budget == null) {
            return CodeBlock.of("");
        }
        return budget.members() > 0
                ? CodeBlock.of(".budgetMembers($L)", budget.members())
                : CodeBlock.of(".budgetSeconds($L)", budget.seconds());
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
        BudgetTrait budget = system.traits().budget();
        if (budget == null || budget.members() > 0) {
            return CodeBlock.of("$L < $L.size()", place, pass().code());
        }
        Value own = context.schedule().timeSource();
        CodeBlock source = own == null ? CodeBlock.of("$T.SYSTEM", TIME_SOURCE) : scope.code(own);
        return CodeBlock.of("$L.hasTimeFor($L, $L, $L)", loop(), pass().code(), place, source);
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
