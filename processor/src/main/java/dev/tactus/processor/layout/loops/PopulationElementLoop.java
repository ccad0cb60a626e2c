package dev.tactus.processor.layout.loops;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.layout.Context;
import dev.tactus.processor.layout.Scope;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.trait.BudgetTrait;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The loops of a {@code @ForEach} system over the members of a population that are due, each on its own time. */
public record PopulationElementLoop(Context context, SystemMethod system, Value.Each each) implements ElementLoop {
    private static final ClassName PASS = RuntimeTypes.POPULATION_LOOP.peerClass("Pass");
    private static final ClassName POPULATION = RuntimeTypes.FRAME_TIME.peerClass("Population");

    /**
     * Tells the populations of a dispatcher that can have rooms whose they are, before any loop has visited them. A
     * getter is left out, since it may not be ready while the dispatcher is built.
     */
    public static List<Statement> claims(Context context) {
        if (!context.values().has(Value.Given.WORKERS)
                && context.plan().systems().noneMatch(SystemMethod::isOffThread)) {
            return List.of();
        }
        return context.plan()
                .systems()
                .flatMap(system -> Reach.of(system.call()).values())
                .map(value -> value instanceof Value.Each each ? each.source() : value)
                .distinct()
                .filter(value -> value instanceof Value.Resource resource && isPlainPopulation(resource))
                .filter(context.values()::has)
                .map(value -> Statement.line(
                        "builder.guard($L)", context.values().get(value).code()))
                .toList();
    }

    private static boolean isPlainPopulation(Value.Resource resource) {
        TypeName raw = resource.type() instanceof ParameterizedTypeName generic ? generic.rawType() : resource.type();
        return raw.equals(POPULATION)
                && (!resource.replaceable()
                        || resource.access() == Value.Resource.Access.FIELD
                        || resource.access() == Value.Resource.Access.STATIC_FIELD);
    }

    /** The field by which populations know the system. */
    private Fragment declaration() {
        TypeName type = ParameterizedTypeName.get(
                RuntimeTypes.POPULATION_LOOP, each.holder().element());
        return Fragment.declaring(Declaration.Field.machinery(
                type,
                loop(),
                "builder.$LpopulationLoop($S)$L",
                system.traits().budget() == null
                        ? ""
                        : CodeBlock.of("<$T>", element().type()),
                system.id(),
                budget()));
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

    @Override
    public Fragment serial(Scope scope, Function<Scope, Fragment> run) {
        Scope ofMember = scope.on(Expression.of(RuntimeTypes.FRAME_TIME, "$L.time(i)", loop()))
                .with(Value.Given.DT, Expression.of(TypeName.DOUBLE, "$L.dt(i)", loop()));
        Fragment once = runOn(Expression.of(element().type(), "$L.element(i)", loop()), ofMember, run);
        CodeBlock head = CodeBlock.of(
                "for (int i = $L.over($L, $L); $L; i++)",
                loop(),
                scope.code(each.source()),
                scope.time().code(),
                unlessFailed("$L.has(i$L)", loop(), timeSource(scope)));
        return Fragment.join(
                declaration(),
                once.inside(CodeBlock.of("if ($L.visit(i))", loop())).inside(head),
                context.disables(system)
                        ? Fragment.line("$L.endLoop()", context.values().turn())
                        : Fragment.NOTHING);
    }

    /** The further argument that a budget of seconds is measured by, or nothing. */
    private CodeBlock timeSource(Scope scope) {
        BudgetTrait budget = system.traits().budget();
        return budget == null || budget.members() > 0
                ? CodeBlock.of("")
                : CodeBlock.of(", $L", scope.timeSource(context.schedule()));
    }

    /** The pass is an input of the run, so nothing keeps its population once that is joined. */
    @Override
    public Handover shared(Scope scope) {
        Fragment begin = Fragment.line(
                "$T $L = $L.begin($L, $L)",
                pass().type(),
                pass().code(),
                loop(),
                scope.code(each.source()),
                scope.time().code());
        CodeBlock include = CodeBlock.of(
                "includeEach($1L.size(), $2L).with($1L)",
                pass().code(),
                scope.time().code());
        return new Handover(Fragment.join(declaration(), begin), include, scope, List.of(Map.entry(each, pass())));
    }

    @Override
    public Fragment chunk(Scope scope, Function<Scope, Fragment> run) {
        String time = context.names().local("population", "memberTime");
        Expression dt = Expression.of(TypeName.DOUBLE, "$L.dt(i)", pass().code());
        Scope inside = ofChunk(scope)
                .on(Expression.of(RuntimeTypes.FRAME_TIME, "$L.of($L)", time, dt.code()))
                .with(Value.Given.DT, dt);
        Fragment follow =
                Fragment.line("chunk.follow($L)", inside.time().code()).onlyIf(context.showsTime(system.call()));
        return Fragment.join(
                Fragment.line(
                        "$T $L = $L.enterChunk($L, chunk.time())",
                        RuntimeTypes.MEMBER_TIME,
                        time,
                        loop(),
                        pass().code()),
                Fragment.join(
                                fetch(CodeBlock.of("$L.member(i)", pass().code())),
                                inChunk(ifPresent(Fragment.join(follow, run.apply(inside)))))
                        .inside(OVER_CHUNK),
                Fragment.line("$L.leaveChunk($L)", loop(), time));
    }

    /** A member that was removed after the pass began is null. */
    private Fragment ifPresent(Fragment run) {
        return run.inside(CodeBlock.of("if ($L != null)", element().code()));
    }
}
