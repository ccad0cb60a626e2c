package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Writes one method for each phase that holds something. */
final class PhaseWriter {
    /** How a phase that has been written is called: the wrappers of its own, and its method. */
    record Written(Position position, List<Wrapper> wrappers, Routine routine) {}

    private final Context context;
    private final Wrappers wrappers;
    private final SystemWriter systems;
    private final Map<Member, Written> written = new LinkedHashMap<>();

    PhaseWriter(Context context, Wrappers wrappers, SystemWriter systems) {
        this.context = context;
        this.wrappers = wrappers;
        this.systems = systems;
    }

    Optional<Written> written(Member phase) {
        return Optional.ofNullable(written.get(phase));
    }

    /** The statements of a group's top level. */
    List<Splitter.Item> items(Group group) {
        return group.steps().stream()
                .flatMap(step -> items(step, group.trigger(), List.of()).stream())
                .toList();
    }

    static Draft.Part partOf(Trigger group) {
        return group.event() == null ? Draft.Part.PHASES : Draft.Part.EVENTS;
    }

    private List<Splitter.Item> items(Step step, Trigger group, List<PhaseNode> ancestors) {
        Function<Member, Position> at = member -> new Position(member, group, ancestors);
        if (step instanceof Step.Single single) {
            return List.of(systems.single(at.apply(single.system()), single.system()));
        }
        if (step instanceof Step.Section section) {
            return systems.section(section.parallel(), at);
        }
        Step.Block block = (Step.Block) step;
        if (!context.plan().live().contains(block.phase())) {
            return List.of();
        }
        Position position = at.apply(block.phase());
        List<Wrapper> pacing = wrappers.pacing(position, block.systems());
        return List.of(new Splitter.Item(1 + pacing.size() / 2, Wrapper.nest(pacing, scope -> {
            Routine routine = Routine.define(
                    context.draft(),
                    partOf(group),
                    context.names().methodOf(block.phase()),
                    TypeName.VOID,
                    List.of(),
                    scope,
                    inner -> body(block, position, inner));
            written.put(block.phase(), new Written(position, pacing, routine));
            return context.notes().statement(routine.call(scope), block.phase());
        })));
    }

    private CodeBlock body(Step.Block block, Position position, Scope scope) {
        PhaseNode phase = block.phase();
        List<PhaseNode> path = block.path(position.ancestors());
        Optional<Callbacks> callbacks = Callbacks.of(context, phase);
        List<Splitter.Item> items = new ArrayList<>();
        if (phase.type().equals(StandardPhases.RESUME_TASKS) && context.plan().uses(Value.Given.TASKS)) {
            items.add(Splitter.Item.of(Code.statement("$L.resume()", scope.code(Value.Given.TASKS))));
        }
        for (Step step : block.steps()) {
            List<Splitter.Item> child = items(step, position.group(), path);
            if (!child.isEmpty()) {
                callbacks.flatMap(open -> open.before(step)).ifPresent(items::add);
                items.addAll(child);
            }
        }
        Splitter splitter = new Splitter(context.draft(), partOf(position.group()), Names.of(phase), List.of());
        return Wrapper.nest(callbacks.stream().map(Wrapper.class::cast).toList(), inner -> splitter.write(items, inner))
                .write(scope);
    }
}
