package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Splitter;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.layout.loops.ElementLoop;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sections and overlapped systems: the method that runs on any thread, and what the driving thread does around it. */
record ConcurrentSystems(Context context) {
    private static final ParameterSpec CHUNK =
            ParameterSpec.builder(RuntimeTypes.CHUNK, "chunk").build();

    private String job(SystemMethod system) {
        return context.names().field(system, "");
    }

    /** A section of one stands inside its system's gates and loops. A larger one opens first, and each may join. */
    List<Fragment> section(List<SystemMethod> systems, Function<SystemMethod, Pacing> pacing) {
        SystemMethod first = systems.get(0);
        String section = context.names().variable(first, "section", Names.of(first.type()) + "Section");
        Fragment run = Fragment.join(
                gather(RuntimeTypes.SECTION, section, "section", systems),
                Fragment.line(
                        "$L.run($L)",
                        section,
                        context.values().get(Value.Given.WORKERS).code()));
        if (systems.size() == 1) {
            Pacing only = pacing.apply(first);
            return List.of(only.around(scope -> Fragment.join(include(only.position(), first, scope), run)));
        }
        List<Fragment> pieces = new ArrayList<>(List.of(Fragment.line("$L.open()", section)));
        for (SystemMethod system : systems) {
            Pacing own = pacing.apply(system);
            pieces.add(own.around(scope -> include(own.position(), system, scope)));
        }
        pieces.add(run);
        return pieces;
    }

    /** Declares a field that is made from some systems. Those of a long list are added by the constructor. */
    private Fragment gather(ClassName type, String field, String factory, List<SystemMethod> systems) {
        List<CodeBlock> jobs =
                systems.stream().map(system -> CodeBlock.of("$L", job(system))).toList();
        if (jobs.size() <= 8) {
            return Fragment.declaring(
                    Declaration.Field.machinery(type, field, "builder.$L($L)", factory, CodeBlock.join(jobs, ",$W")));
        }
        return Fragment.join(
                Fragment.declaring(Declaration.Field.machinery(type, field, "builder.$L()", factory)),
                Fragment.declaring(Splitter.batches(jobs, batch -> CodeBlock.of("$L.add($L)", field, batch)).stream()
                        .map(Declaration.SetUp::new)
                        .toList()));
    }

    /** Lets a synchronize system run only if there is work to commit. While a listener steps, that may be older. */
    Layer commitGate(SystemMethod system) {
        String commit = context.names().field(system, "Due");
        Declaration named = new Declaration.SetUp(
                Statement.line("$L", Registration.saved(context, system, CodeBlock.of("$L", commit))));
        Probes probes = new Probes(context, system);
        CodeBlock test = CodeBlock.of("$L.isDue($L)", commit, probes.areOn() ? probes.field() + ".isStepping()" : "");
        return new Layer.Check(
                probes.reporting(Probes.Reason.NOTHING_TO_COMMIT, test),
                Fragment.join(
                        gather(
                                RuntimeTypes.COMMIT,
                                commit,
                                "commitOf",
                                context.committed().getOrDefault(system, List.of())),
                        Fragment.declaring(named).onlyIf(context.schedule().saving() != null)),
                Fragment.NOTHING);
    }

    Fragment overlapped(Position position, SystemMethod system, Scope scope) {
        String overlap = context.names().field(system, "Overlap");
        Value workers = context.schedule().workers();
        return Fragment.join(
                Fragment.line("$L.join()", overlap).onlyIf(system.repeats()),
                include(position, system, scope),
                Fragment.declaring(Declaration.Field.machinery(
                        RuntimeTypes.OVERLAP,
                        overlap,
                        "builder.overlap($L)$L",
                        job(system),
                        isExposed(system) ? ".exposed()" : "")),
                Fragment.line("$L.start($L)", overlap, workers == null ? "" : scope.code(workers)));
    }

    /** Whether code that declares nothing could touch what it takes. */
    private boolean isExposed(SystemMethod system) {
        return (context.hasTasks()
                        || context.schedule().host() != null
                        || !context.schedule().open().isEmpty())
                && Reach.of(system.call())
                        .values()
                        .filter(value -> value.hasFields()
                                || !(value instanceof Value.Instance || value instanceof Value.Singleton))
                        .anyMatch(value -> value.safety() == Safety.PLAIN);
    }

    /** Joins those of these systems that are overlapped, in order. */
    Fragment joins(String name, Stream<SystemMethod> systems) {
        return Splitter.of(context.names(), name + "Joins")
                .joinLines(systems.filter(system -> system.mode() == SystemMethod.Mode.OVERLAPPED)
                        .map(system ->
                                Statement.line("$L.join()", context.names().field(system, "Overlap")))
                        .toList());
    }

    /** Readies the system for this run, with the values that must be read on the driving thread. */
    private Fragment include(Position position, SystemMethod system, Scope scope) {
        Optional<ElementLoop> elements = ElementLoop.of(context, system);
        ElementLoop.Handover shared = elements.map(loop -> loop.shared(scope))
                .orElseGet(() -> new ElementLoop.Handover(
                        Fragment.NOTHING,
                        CodeBlock.of("include($L)", scope.time().code()),
                        scope,
                        List.of()));
        CodeBlock.Builder include = CodeBlock.builder().add("$L.$L", job(system), shared.include());
        List<Map.Entry<Value, Expression>> inputs = new ArrayList<>(shared.inputs());
        boolean needsEvent =
                scope.event().isPresent() && (context.catches() || system.call().takes(Value.Given.EVENT));
        if (needsEvent) {
            include.add(".withEvent($L)", scope.code(Value.Given.EVENT));
            inputs.add(Map.entry(Value.Given.EVENT, scope.get(Value.Given.EVENT)));
        }
        for (Value resource : replaceable(system.call())) {
            if (inputs.stream().noneMatch(input -> input.getKey().equals(resource))) {
                include.add(".with($L)", shared.scope().code(resource));
                inputs.add(Map.entry(
                        resource,
                        Expression.variable(
                                shared.scope().get(resource).type(),
                                context.names()
                                        .local(
                                                "resource",
                                                resource instanceof Value.Hosted hosted
                                                        ? Names.of(hosted.type())
                                                        : resource.name()))));
            }
        }
        return Fragment.join(
                        shared.before(),
                        Fragment.of(context.comments().statement(include.build(), system)),
                        job(system, elements, scope, inputs))
                .readingEvent(needsEvent && position.handlesGroupEvent());
    }

    private static List<Value> replaceable(Call call) {
        return Stream.concat(
                        Stream.ofNullable(call.receiver()),
                        call.arguments().stream().map(Argument::value))
                .filter(value -> value instanceof Value.Hosted
                        || (value instanceof Value.Resource resource && resource.replaceable()))
                .distinct()
                .toList();
    }

    /** Declares the system's field, and the method that runs one chunk of it. */
    private Fragment job(
            SystemMethod system,
            Optional<ElementLoop> elements,
            Scope outside,
            List<Map.Entry<Value, Expression>> inputs) {
        Scope scope = system.mode() == SystemMethod.Mode.OVERLAPPED
                ? outside.on(Expression.of(RuntimeTypes.TIMELINE, "chunk.time()"))
                : outside;
        List<Fragment> body = new ArrayList<>();
        for (Map.Entry<Value, Expression> input : inputs) {
            body.add(Fragment.line(
                    "$T $L = chunk.input()",
                    input.getValue().type(),
                    input.getValue().code()));
            scope = scope.with(input.getKey(), input.getValue());
        }
        Function<Scope, Fragment> call = inner -> Fragment.line("$L", inner.call(system.call()));
        body.add(elements.isPresent() ? elements.get().chunk(scope, call) : call.apply(scope));
        String method = context.names().method(Names.of(system));
        Probes probes = new Probes(context, system);
        CodeBlock made = CodeBlock.of(
                "builder.parallel($S,$Wthis::$L)$L",
                system.id(),
                method,
                probes.areOn() ? ".heardBy(" + probes.field() + ")" : "");
        return Fragment.join(
                Fragment.declaring(Declaration.Field.part(RuntimeTypes.PARALLEL_SYSTEM, job(system), made)),
                Fragment.join(body)
                        .asMethod(
                                code -> Declaration.Method.of(Declaration.Access.PRIVATE, method, List.of(CHUNK), code)
                                        .throwingAny(system.call().throwsChecked() && elements.isEmpty())));
    }
}
