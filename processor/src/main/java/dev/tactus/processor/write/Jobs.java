package dev.tactus.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the inner class that runs a parallel or overlapped system, and the gate of each system that commits one. */
final class Jobs {
    private final Context context;
    private final Map<SystemMethod, String> fields = new HashMap<>();
    private final Map<Member, List<SystemMethod>> committed = new HashMap<>();

    Jobs(Context context) {
        this.context = context;
        context.plan().orderings().stream()
                .filter(ordering -> ordering.origin() == Ordering.Origin.SYNCHRONIZE)
                .forEach(ordering -> committed
                        .computeIfAbsent(ordering.second(), unused -> new ArrayList<>())
                        .add((SystemMethod) ordering.first()));
    }

    /** Defines the system's job, and returns the statements that ready it for this run. */
    CodeBlock include(Position position, SystemMethod system, Scope scope) {
        Optional<Elements> elements = Elements.of(context, system);
        List<Wrapper> wrappers = new ArrayList<>();
        context.hooks().aroundChunk(system).ifPresent(wrappers::add);
        elements.ifPresent(loop -> {
            wrappers.add(loop.ofChunk());
            wrappers.add((inner, body) -> Code.tryCatch(
                    Code.sequence(body.write(inner), context.defers() ? Code.statement("chunk.keep()") : Code.NOTHING),
                    Code.statement("chunk.fail($L, e)", inner.code(loop.each()))));
        });
        wrappers.addAll(FollowTime.of(context, system.call()));
        MethodSpec.Builder run = MethodSpec.methodBuilder("run")
                .addModifiers(Modifier.PROTECTED)
                .addParameter(RuntimeTypes.CHUNK, "chunk");
        if (system.call().throwsChecked() && elements.isEmpty()) {
            run.addException(Throwable.class);
        }
        Closure job = Closure.define(
                context.draft(),
                Names.of(system),
                new Closure.Shape(RuntimeTypes.PARALLEL_SYSTEM, CodeBlock.of("$S, clocks", system.id()), run, true),
                scope,
                Wrapper.nest(wrappers, inner -> Code.statement("$L", Calls.expression(system.call(), inner))));
        fields.put(system, job.field());
        CodeBlock include = elements.map(
                        loop -> CodeBlock.of("$L.includeEach($L)", job.field(), loop.count(scope, job)))
                .orElseGet(() -> CodeBlock.of("$L.include($L)", job.field(), position.eventOrNull(scope)));
        return Code.sequence(
                context.hooks().fork(system), job.load(scope), context.notes().statement(include, system));
    }

    /** What the constructor of a section or overlap takes, once its jobs are defined. */
    CodeBlock arguments(List<SystemMethod> systems) {
        return CodeBlock.of(
                "failures(), $L,$W$L",
                context.defers() ? context.supplies().code(Value.Given.DEFERRED) : Code.NULL,
                list(systems));
    }

    /** The systems that it commits come before it, so their jobs are defined by the time that it is written. */
    Optional<Wrapper> commitGate(Position position) {
        if (!(position.member() instanceof SystemMethod system && system.mode() == SystemMethod.Mode.SYNCHRONIZE)) {
            return Optional.empty();
        }
        return Optional.of((scope, body) -> {
            String commit = context.draft()
                    .part(
                            Names.of(system),
                            RuntimeTypes.COMMIT,
                            CodeBlock.of(
                                    "new $T($L)",
                                    RuntimeTypes.COMMIT,
                                    list(committed.getOrDefault(system, List.of()))));
            Check due = Check.of(unused ->
                    CodeBlock.of("$L.isDue($L)", commit, context.hooks().isHolding()));
            return context.hooks()
                    .told(system, Check.Reason.NOTHING_TO_COMMIT, due)
                    .wrap(scope, body);
        });
    }

    private CodeBlock list(List<SystemMethod> systems) {
        return Code.commas(systems.stream().map(system -> CodeBlock.of("$L", requireNonNull(fields.get(system)))));
    }
}
