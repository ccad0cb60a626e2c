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
        methods.add(tasks());
        Statement refusal =
                Statement.line("throw new $T($S)", IllegalStateException.class, "This schedule did not compile.");
        methods.add(outlineMethod(refusal));
        if (schedule.saving() != null) {
            methods.add(Saves.accessor(refusal));
        }
        ParameterSpec root =
                ParameterSpec.builder(schedule.root().type(), "root").build();
        GeneratedClass stub = new GeneratedClass(
                schedule.root().dispatcher(),
                RuntimeTypes.BASE,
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

    private static List<ClassName> interfaces(Schedule schedule) {
        return Stream.concat(
                        Stream.of(RuntimeTypes.INSTRUMENTED).filter(unused -> schedule.instrument()),
                        Stream.of(RuntimeTypes.SAVING).filter(unused -> schedule.saving() != null))
                .toList();
    }

    private static Draft dispatcher(Context context, Groups groups, ClassName outline) {
        Supplies supplies = context.supplies();
        Schedule schedule = context.schedule();
        List<Declaration.Field> fields = new ArrayList<>(supplies.fields(context.defers() || context.timeKeepers()));
        fields.addAll(Machines.of(context));
        fields.addAll(groups.calls().all(Declaration.Field.class));

        List<Statement> prologue = new ArrayList<>(List.of(supplies.keepRoot()));
        if (context.catches()) {
            prologue.add(Statement.line("onError($T.$L)", ErrorPolicy.class, schedule.onError()));
        }
        if (!schedule.events().isEmpty()) {
            prologue.add(Statement.line("acceptEvents()"));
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
            routes.add(tasks());
        }
        Optional<Saves> saves = Optional.ofNullable(schedule.saving()).map(saving -> new Saves(context, saving));
        saves.ifPresent(kept -> {
            fields.add(kept.declaration());
            routes.add(kept.accessor());
        });
        routes.add(outlineMethod(Statement.line(
                "return new $T$L(this)", outline, schedule.root().variables().isEmpty() ? "" : "<>")));
        return new Draft(
                schedule.root().dispatcher(),
                RuntimeTypes.BASE,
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

    /** Keeps users' constructors out of the dispatcher, and closes what they built if one throws. */
    private static Fragment guarded(Context context, Fragment build) {
        List<Value.Instance> instances = context.supplies().instances();
        boolean mayLeak = instances.stream()
                .anyMatch(instance ->
                        instance.closeable() || instance.constructor().throwsChecked());
        boolean exposed = instances.stream()
                .flatMap(instance -> instance.constructor().arguments().stream())
                .map(Argument::value)
                .anyMatch(value -> value == Value.Given.DISPATCHER || value instanceof Value.Sender);
        return Fragment.join(
                Fragment.line("setBuilding(true)").onlyIf(exposed),
                mayLeak ? build.inside(body -> Statement.tryCatch(body, Statement.line("throw abandon(e)"))) : build,
                Fragment.line("setBuilding(false)").onlyIf(exposed),
                // Owned last, so that scripts are unwound while the instances that they use are still open.
                Fragment.line("own(taskQueue())").onlyIf(context.hasTasks()));
    }

    private static Declaration.Method tasks() {
        return Declaration.Method.of(
                        Declaration.Access.PUBLIC,
                        "tasks",
                        List.of(),
                        List.of(Statement.line("return taskQueue().tasks()")))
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
        List<Statement> lines =
                new Outlines(context, groups.doors(), dispatcher.name(), new Fingerprints(context.plan())).statements();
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
