package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.layout.code.ClassDraft;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.GeneratedClass;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.layout.loops.PopulationElementLoop;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Limits;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.order.Fingerprints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All the classes of one schedule.
 *
 * @param dispatcher its classes, the one that users name last
 * @param outline those of its outline
 * @param nested the classes inside its outline
 * @param parts how many instances, resources, toggles, timers, queues and parallel systems it has
 */
public record Layout(
        List<GeneratedClass> dispatcher, List<GeneratedClass> outline, List<Declaration.Nested> nested, long parts) {
    /** The layout of a plan that has no errors. An instrumented one carries its JSON {@code report}. */
    public static Layout of(Plan plan, Supplier<String> report) {
        Context context = Context.of(plan);
        Groups groups = Groups.of(context);
        ClassDraft dispatcher = dispatcher(context, groups);
        long parts = dispatcher.fields().stream()
                .filter(field -> field.kind() == Declaration.Field.Kind.PART)
                .count();
        return new Layout(
                dispatcher.classes(context.names(), context::generic),
                outline(context, groups, report).classes(context.names(), context::generic),
                groups.calls().all(Declaration.Nested.class).stream().distinct().toList(),
                parts + context.values().uncopiedResources());
    }

    /** The dispatcher's API with nothing behind it, so that a real error is not buried under "cannot find symbol". */
    public static GeneratedClass stub(Schedule schedule) {
        List<Declaration.Method> methods = new ArrayList<>(EventMethods.empty(schedule));
        Statement refusal =
                Statement.line("throw new $T($S)", IllegalStateException.class, "This schedule did not compile.");
        methods.add(tasks(refusal));
        methods.add(outlineMethod(refusal));
        ParameterSpec root =
                ParameterSpec.builder(schedule.root().type(), "root").build();
        return new GeneratedClass(
                schedule.root().dispatcher(),
                superclass(schedule),
                interfaces(schedule),
                List.of(),
                true,
                root,
                List.of(),
                methods);
    }

    /** The error of a schedule that has more parts than the limit. */
    public Optional<Problem> problem(RootType root) {
        String what = "parts (instances, resources, toggles, timers, queues and parallel systems)";
        return Limits.check(root, parts, what, Limits.PARTS, Limits.SPLIT);
    }

    private static ClassName superclass(Schedule schedule) {
        return schedule.saving() == null ? RuntimeTypes.BASE : RuntimeTypes.SAVING;
    }

    private static List<ClassName> interfaces(Schedule schedule) {
        return schedule.instrument() ? List.of(RuntimeTypes.INSTRUMENTED) : List.of();
    }

    private static ClassDraft dispatcher(Context context, Groups groups) {
        ValueFields values = context.values();
        Schedule schedule = context.schedule();
        List<Declaration.Field> fields = new ArrayList<>(values.fields(context.needsTurns()));
        fields.addAll(Machines.of(context));
        if (context.hasTasks()) {
            fields.add(Declaration.Field.machinery(RuntimeTypes.TASK_QUEUE, values.taskQueue(), "builder.taskQueue()"));
        }
        if (schedule.host() != null) {
            fields.add(Declaration.Field.machinery(RuntimeTypes.HOST, values.host(), "builder.host()"));
        }
        fields.addAll(groups.calls().all(Declaration.Field.class));

        List<Statement> prologue = new ArrayList<>(List.of(values.keepRoot()));
        if (context.catches()) {
            prologue.add(Statement.line("builder.onError($T.$L)", ErrorPolicy.class, schedule.onError()));
        }
        if (!schedule.events().isEmpty()) {
            prologue.add(Statement.line("builder.acceptEvents()"));
        }
        List<Statement> setUp = Stream.of(
                        new EngineCalls(context).setUp(),
                        groups.calls().all(Declaration.SetUp.class),
                        Callbacks.ofExcluded(context),
                        Callbacks.ofOpenEvents(context))
                .flatMap(List::stream)
                .map(Declaration.SetUp::statement)
                .distinct()
                .toList();

        List<Declaration.Method> routes = new ArrayList<>(groups.routes().all(Declaration.Method.class));
        if (context.hasTasks()) {
            routes.add(tasks(
                    Statement.line("return $L", values.get(Value.Given.TASKS).code())));
        }
        Optional<Saves> saves = Optional.ofNullable(schedule.saving()).map(saving -> new Saves(context, saving));
        routes.add(outlineMethod(Statement.line(
                "return new $T$L(this)",
                context.outline(),
                schedule.root().variables().isEmpty() ? "" : "<>")));
        return new ClassDraft(
                schedule.root().dispatcher(),
                superclass(schedule),
                interfaces(schedule),
                values.rootParameter(),
                fields,
                prologue,
                setUp,
                Stream.of(
                                values.build(),
                                PopulationElementLoop.claims(context),
                                saves.map(Saves::statements).orElse(List.of()))
                        .flatMap(List::stream)
                        .toList(),
                values.instances().stream()
                        .anyMatch(instance -> instance.constructor().throwsChecked()),
                build -> guarded(context, build),
                groups.calls().all(Declaration.Method.class),
                routes);
    }

    /** Holds the dispatcher while constructors run that can reach it, and closes what they built if one throws. */
    private static Fragment guarded(Context context, Fragment build) {
        boolean guards = context.values().instances().stream()
                .anyMatch(instance -> instance.closeable()
                        || instance.constructor().throwsChecked()
                        || instance.constructor().arguments().stream()
                                .map(Argument::value)
                                .anyMatch(Layout::reachesDispatcher));
        Fragment built = guards
                ? Fragment.join(
                        Fragment.line("builder.beginSystems()"),
                        build.inside(body -> Statement.tryCatch(body, Statement.line("throw builder.abandon(e)"))),
                        Fragment.line("builder.endSystems()"))
                : build;
        // Owned last, so that scripts are unwound while the instances that they use are still open.
        return context.hasTasks()
                ? Fragment.join(
                        built, Fragment.line("builder.own($L)", context.values().taskQueue()))
                : built;
    }

    private static boolean reachesDispatcher(Value value) {
        return value == Value.Given.DISPATCHER || value == Value.Given.TASKS || value instanceof Value.Sender;
    }

    private static Declaration.Method tasks(Statement body) {
        return Declaration.Method.api("tasks", List.of(), body)
                .returning(RuntimeTypes.TASKS)
                .documented("The tasks that this schedule's systems take.");
    }

    private static Declaration.Method outlineMethod(Statement body) {
        return Declaration.Method.of(Declaration.Access.OVERRIDE, "outline", List.of(), List.of(body))
                .returning(RuntimeTypes.OUTLINE);
    }

    private static ClassDraft outline(Context context, Groups groups, Supplier<String> report) {
        TypeName type = context.generic(context.schedule().root().dispatcher());
        ParameterSpec dispatcher = ParameterSpec.builder(type, context.names().local("outline", "dispatcher"))
                .build();
        List<Statement> lines = new OutlineStatements(
                        context, groups.entryPoints(), dispatcher.name(), new Fingerprints(context.plan()))
                .statements();
        return new ClassDraft(
                context.outline(),
                RuntimeTypes.OUTLINE,
                List.of(),
                dispatcher,
                List.of(),
                List.of(),
                lines,
                List.of(),
                false,
                build -> build,
                List.of(),
                context.schedule().instrument() ? List.of(ReportMethod.of(report.get())) : List.of());
    }
}
