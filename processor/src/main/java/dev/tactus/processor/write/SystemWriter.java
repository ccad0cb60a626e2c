package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the statements that run systems: serial, in a section, or overlapped. */
final class SystemWriter {
    private final Context context;
    private final Jobs jobs;
    private final Wrappers wrappers;
    private final Map<Trigger, List<CodeBlock>> joins = new HashMap<>();

    SystemWriter(Context context, Wrappers wrappers) {
        this.context = context;
        this.jobs = wrappers.jobs();
        this.wrappers = wrappers;
    }

    Splitter.Item single(Position position, SystemMethod system) {
        if (system.mode() == SystemMethod.Mode.OVERLAPPED) {
            return paced(position, system, List.of(), scope -> overlapped(position, system, scope));
        }
        return paced(
                position,
                system,
                wrappers.serial(position, system),
                scope -> context.notes().statement(Calls.expression(system.call(), scope), system));
    }

    /** A section of one opens inside its system's conditions and loops. A larger one opens first, and each may join. */
    List<Splitter.Item> section(List<SystemMethod> systems, Function<Member, Position> positions) {
        String section = context.names().variable(Names.of(systems.get(0).type()) + "Section");
        Body open = scope -> Code.statement("$L.open()", section);
        Body run = scope -> {
            context.draft()
                    .addPart(new Draft.Field(
                            RuntimeTypes.SECTION,
                            section,
                            CodeBlock.of("new $T($L)", RuntimeTypes.SECTION, jobs.arguments(systems))));
            return Code.sequence(
                    Code.statement("$L.run($L)", section, scope.code(Value.Given.WORKERS)),
                    Code.sequence(systems.stream().map(context.hooks()::join)));
        };
        if (systems.size() == 1) {
            SystemMethod only = systems.get(0);
            Position position = positions.apply(only);
            return List.of(paced(
                    position,
                    only,
                    List.of(),
                    scope -> Code.sequence(open.write(scope), jobs.include(position, only, scope), run.write(scope))));
        }
        List<Splitter.Item> items = new ArrayList<>();
        items.add(new Splitter.Item(1, open));
        for (SystemMethod system : systems) {
            Position position = positions.apply(system);
            items.add(paced(position, system, List.of(), scope -> jobs.include(position, system, scope)));
        }
        items.add(new Splitter.Item(1, run));
        return items;
    }

    private CodeBlock overlapped(Position position, SystemMethod system, Scope scope) {
        CodeBlock include = jobs.include(position, system, scope);
        String overlap = context.draft()
                .part(
                        Names.of(system) + "Overlap",
                        RuntimeTypes.OVERLAP,
                        CodeBlock.of("attach(own(new $T($L)))", RuntimeTypes.OVERLAP, jobs.arguments(List.of(system))));
        CodeBlock join = Code.sequence(
                Code.statement("$L.join()", overlap), context.hooks().join(system));
        joins.computeIfAbsent(position.group(), unused -> new ArrayList<>()).add(join);
        Value workers = context.plan().schedule().workers();
        return Code.sequence(
                join,
                include,
                Code.statement("$L.start($L)", overlap, workers == null ? Code.NULL : scope.code(workers)));
    }

    /** Waits for a group's overlapped systems: the race check has not looked at what runs after the group. */
    CodeBlock joinOverlapped(Trigger group) {
        return Code.sequence(joins.getOrDefault(group, List.of()).stream());
    }

    private Splitter.Item paced(Position position, SystemMethod system, List<Wrapper> inner, Body body) {
        List<Wrapper> all = new ArrayList<>(wrappers.pacing(position, Stream.of(system)));
        all.addAll(inner);
        long arguments =
                system.calls().mapToLong(call -> call.arguments().size()).sum();
        return new Splitter.Item((int) (1 + all.size() / 2 + arguments / 8), Wrapper.nest(all, body));
    }
}
