package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.check.SizeRule;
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
import java.util.stream.Stream;

/**
 * All the classes of one schedule.
 *
 * @param dispatcher its classes, the one that users name last
 * @param outline those of its outline
 * @param parts how many instances, resources, toggles, timers, queues and parallel systems it has
 */
public record Layout(List<GeneratedClass> dispatcher, List<GeneratedClass> outline, long parts) {
    /** The layout of a plan that has no errors. */
    public static Layout of(Plan plan) {
        Context context = Context.of(plan);
        RootType root = plan.schedule().root();
        String rootName = root.dispatcher().simpleName().replaceFirst("Dispatcher$", "");
        ClassName outline =
                root.dispatcher().peerClass(context.names().type(rootName + "Outline", rootName + "DispatcherOutline"));
        Groups groups = Groups.of(context);
        Draft dispatcher = dispatcher(context, groups, outline);
        long parts = dispatcher.fields().stream()
                .filter(field -> field.kind() == Declaration.Field.Kind.PART)
                .count();
        return new Layout(
                dispatcher.classes(context.names(), root.variables()),
                outline(context, groups, outline).classes(context.names(), root.variables()),
                parts + context.supplies().uncopiedResources());
    }

    /** The dispatcher's API with nothing behind it, so that a real error is not buried under "cannot find symbol". */
    public static Layout empty(Schedule schedule) {
        List<Declaration.Method> methods = new ArrayList<>(EventMethods.empty(schedule));
        Statement refusal =
                Statement.line("throw new $T($S)", IllegalStateException.class, "This schedule did not compile.");
        methods.add(tasks(refusal));
        methods.add(outlineMethod(refusal));
        ParameterSpec root =
                ParameterSpec.builder(schedule.root().type(), "root").build();
        GeneratedClass stub = new GeneratedClass(
                schedule.root().dispatcher(),
                superclass(schedule),
                interfaces(schedule),
                List.of(),
                true,
                root,
                List.of(),
                methods);
        return new Layout(List.of(stub), List.of(), 0);
    }

    /** The error of a schedule that has more parts than the limit. */
    public Optional<Problem> problem(Schedule schedule) {
        return SizeRule.passed(
                schedule,
                parts,
                "parts (instances, resources, toggles, timers, queues and parallel systems)",
                Limits.PARTS);
    }

    private static ClassName superclass(Schedule schedule) {
        return schedule.saving() == null ? RuntimeTypes.BASE : RuntimeTypes.SAVING;
    }

    private static List<ClassName> interfaces(Schedule schedule) {
        return schedule.instrument() ? List.of(RuntimeTypes.INSTRUMENTED) : List.of();
    }

    private static Draft dispatcher(Context context, Groups groups, ClassName outline) {
        Supplies supplies = context.supplies();
        Schedule schedule = context.schedule();
        List<Declaration.Field> fields = new ArrayList<>(supplies.fields(context.needsTurns()));
        fields.addAll(Machines.of(context));
        if (context.hasTasks()) {
            fields.add(
                    Declaration.Field.machinery(RuntimeTypes.TASK_QUEUE, supplies.taskQueue(), "builder.taskQueue()"));
        }
        if (schedule.host() != null) {
            fields.add(Declaration.Field.machinery(RuntimeTypes.HOST, supplies.host(), "builder.host()"));
        }
        fields.addAll(groups.calls().all(Declaration.Field.class));

        List<Statement> prologue = new ArrayList<>(List.of(supplies.keepRoot()));
        if (context.catches()) {
            prologue.add(Statement.line("builder.onError($T.$L)", ErrorPolicy.class, schedule.onError()));
        }
        if (!schedule.events().isEmpty()) {
            prologue.add(Statement.line("builder.acceptEvents()"));
        }
        List<Statement> setUp = Stream.of(
                        new Hosting(context).setUp(),
                        groups.calls().all(Declaration.SetUp.class),
                        Callbacks.ofExcluded(context))
                .flatMap(List::stream)
                .map(Declaration.SetUp::statement)
                .toList();

        List<Declaration.Method> routes = new ArrayList<>(groups.routes().all(Declaration.Method.class));
        if (context.hasTasks()) {
            routes.add(tasks(
                    Statement.line("return $L", supplies.get(Value.Given.TASKS).code())));
        }
        Optional<Saves> saves = Optional.ofNullable(schedule.saving()).map(saving -> new Saves(context, saving));
        routes.add(outlineMethod(Statement.line(
                "return new $T$L(this)", outline, schedule.root().variables().isEmpty() ? "" : "<>")));
        return new Draft(
                schedule.root().dispatcher(),
                superclass(schedule),
                interfaces(schedule),
                supplies.rootParameter(),
                fields,
                prologue,
                setUp,
                Stream.of(
                                supplies.build(),
                                PopulationElements.claims(context),
                                saves.map(Saves::statements).orElse(List.of()))
                        .flatMap(List::stream)
                        .toList(),
                supplies.instances().stream()
                        .anyMatch(instance -> instance.constructor().throwsChecked()),
                build -> guarded(context, build),
                groups.calls().all(Declaration.Method.class),
                routes);
    }

    /** Holds the dispatcher while constructors run that can reach it, and closes what they built if one throws. */
    private static Fragment guarded(Context context, Fragment build) {
        boolean guards = context.supplies().instances().stream()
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
                        built,
                        Fragment.line("builder.own($L)", context.supplies().taskQueue()))
                : built;
    }

    private static boolean reachesDispatcher(Value value) {
        return value == Value.Given.DISPATCHER || value == Value.Given.TASKS || value instanceof Value.Sender;
    }

    private static Declaration.Method tasks(Statement body) {
        return Declaration.Method.of(Declaration.Access.PUBLIC, "tasks", List.of(), List.of(body))
                .returning(RuntimeTypes.TASKS)
                .documented("The tasks that this schedule's systems take.");
    }

    private static Declaration.Method outlineMethod(Statement body) {
        return Declaration.Method.of(Declaration.Access.OVERRIDE, "outline", List.of(), List.of(body))
                .returning(RuntimeTypes.OUTLINE);
    }

    private static Draft outline(Context context, Groups groups, ClassName name) {
        RootType root = context.schedule().root();
        TypeName type = root.variables().isEmpty()
                ? root.dispatcher()
                : ParameterizedTypeName.get(root.dispatcher(), root.variables().toArray(TypeName[]::new));
        ParameterSpec dispatcher = ParameterSpec.builder(type, context.names().local("outline", "dispatcher"))
                .build();
        List<Statement> lines = new Outlines(
                        context, groups.entryPoints(), dispatcher.name(), new Fingerprints(context.plan()))
                .statements();
        return new Draft(
                name,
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
                List.of());
    }
}
