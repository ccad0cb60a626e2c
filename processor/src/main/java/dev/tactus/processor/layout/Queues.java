package dev.tactus.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.layout.code.Splitter;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.trait.BudgetTrait;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The queues of handlers that have a phase, and what becomes of their events when a handler is skipped. */
record Queues(Context context) {
    private String field(SystemMethod system) {
        return context.names().field(system, "Queue");
    }

    /** The scope of one run of a queued handler. */
    Scope scope(SystemMethod system, Scope outside) {
        ClassName event = system.queuedEvent();
        if (event == null) {
            return outside;
        }
        String name = context.names().local("event", Names.of(event));
        return outside.with(
                Value.Given.EVENT,
                Expression.variable(context.schedule().event(event).type(), name));
    }

    /** Runs a handler once for each event that was queued before it began, as far as its budget goes. */
    List<Layer> drain(Position position, SystemMethod system, Scope scope) {
        String queue = field(system);
        String last = context.names().local("queue", "last");
        Expression event = scope.get(Value.Given.EVENT);
        Probes probes = new Probes(context, system);
        List<Layer> layers = new ArrayList<>();
        if (probes.areOn()) {
            layers.add(Layer.Check.of(
                    probes.reporting(Probes.Reason.NO_EVENT, CodeBlock.of("$1L.hasBefore($1L.end())", queue))));
        }
        BudgetTrait budget = system.queueBudget();
        CodeBlock more = CodeBlock.of("$L.hasBefore($L)", queue, last);
        if (budget != null && budget.seconds() > 0) {
            String wall = context.names().field(system, "Budget");
            layers.add(loop -> Fragment.join(beginBudget(wall, budget), loop));
            more = CodeBlock.of("$L &&$W$L.allowsAnother($L)", more, wall, scope.timeSource(context.schedule()));
        }
        Object most = budget == null || budget.members() == 0 ? "" : budget.members();
        CodeBlock made = Registration.saved(context, system, create(position, system, event.type()));
        TypeName type = ParameterizedTypeName.get(RuntimeTypes.EVENT_QUEUE, event.type());
        layers.add(new Layer.Loop(
                CodeBlock.of("long $L = $L.end($L)", last, queue, most),
                new Switches(context, system).unlessFailed(more),
                CodeBlock.of(""),
                Fragment.declaring(Declaration.Field.part(type, queue, made)),
                Fragment.line("$T $L = $L.take()", event.type(), event.code(), queue)));
        return layers;
    }

    private static Fragment beginBudget(String field, BudgetTrait budget) {
        ClassName type = RuntimeTypes.WALL_BUDGET;
        return Fragment.join(
                Fragment.field(type, field, "new $T($L)", type, Timers.literal(budget.seconds())),
                Fragment.line("$L.reset()", field));
    }

    private CodeBlock create(Position position, SystemMethod system, TypeName event) {
        List<CodeBlock> switches = new ArrayList<>();
        Set<List<ClassName>> states = new LinkedHashSet<>();
        boolean mayBeSkipped = false;
        for (Member member : position.path()) {
            switches.addAll(mayBeSkipped ? new Switches(context, member).tests(position.isInEvent()) : List.of());
            member.traits().inStates().forEach(gate -> states.add(gate.states()));
            mayBeSkipped |= member.traits().pausable()
                    || member.traits().timer() != null
                    || context.schedule().instrument();
        }
        CodeBlock.Builder made = CodeBlock.builder()
                .add(
                        switches.isEmpty() && states.isEmpty()
                                ? CodeBlock.of("builder.")
                                : CodeBlock.of("builder.<$T>", event))
                .add("queue($S,$Wevent -> event instanceof $T)", system.id(), system.queuedEvent());
        if (!switches.isEmpty()) {
            made.add("\n$>$>.onlyIf(() -> $L)$<$<", CodeBlock.join(switches, " &&$W"));
        }
        for (List<ClassName> any : states) {
            made.add("\n$>$>.inAnyOf($L)$<$<", Registration.literals(any));
        }
        return made.build();
    }

    /** For a member that is off: the handlers that it stands for miss their events. */
    Fragment clear(Member member, Stream<SystemMethod> inside) {
        return each(
                member, inside.filter(system -> system.queuedEvent() != null).toList(), "clear");
    }

    /** For a phase that a pause or a timer skips: the handlers in it that are off as well miss their events. */
    Fragment clearIfOff(Member phase, List<Step> inside) {
        List<SystemMethod> switched = new ArrayList<>();
        addSwitched(inside, switched);
        return each(phase, switched, "clearIfOff");
    }

    private void addSwitched(List<Step> steps, List<SystemMethod> found) {
        for (Step step : steps) {
            if (step instanceof Step.Block block && !new Switches(context, block.phase()).any()) {
                addSwitched(block.steps(), found);
            } else {
                step.systems()
                        .filter(system -> system.queuedEvent() != null)
                        .filter(system -> step instanceof Step.Block || new Switches(context, system).any())
                        .forEach(found::add);
            }
        }
    }

    private Fragment each(Member member, List<SystemMethod> systems, String method) {
        return Splitter.of(context.names(), Names.of(member) + Wording.capitalize(method))
                .joinLines(systems.stream()
                        .map(system -> Statement.line("$L.$L()", field(system), method))
                        .toList());
    }
}
