package dev.tactus.processor.layout;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Expression;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.RuntimeTypes;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What every part of one dispatcher's layout needs to know.
 *
 * @param timeKeepers whether any instance was given {@code FrameTime}
 * @param committed the parallel systems that each synchronize system commits
 * @param machines the machine of each state
 */
public record Context(
        Plan plan,
        Names names,
        ClassName outline,
        ValueFields values,
        OrderComments comments,
        boolean timeKeepers,
        Map<Member, List<SystemMethod>> committed,
        Map<ClassName, Machine> machines) {

    static final Expression REAL_TIME = Expression.variable(RuntimeTypes.TIMELINE, "realTime");

    static Context of(Plan plan) {
        Names names = new Names(plan);
        ValueFields values = new ValueFields(plan, names);
        Map<Member, List<SystemMethod>> committed = new HashMap<>();
        for (Ordering ordering : plan.orderings()) {
            if (ordering.origin() == Ordering.Origin.SYNCHRONIZE) {
                committed
                        .computeIfAbsent(ordering.second(), unused -> new ArrayList<>())
                        .add((SystemMethod) ordering.first());
            }
        }
        Map<ClassName, Machine> machines = plan.schedule().machinesByState();
        ClassName dispatcher = plan.schedule().root().dispatcher();
        String root = dispatcher.simpleName().replaceFirst("Dispatcher$", "");
        ClassName outline = dispatcher.peerClass(names.topLevelType(root + "Outline", root + "DispatcherOutline"));
        return new Context(
                plan, names, outline, values, new OrderComments(plan), values.anyKeepsTime(), committed, machines);
    }

    public Schedule schedule() {
        return plan.schedule();
    }

    /** A generated class with the root's type variables. */
    public TypeName generic(ClassName type) {
        TypeName[] variables = schedule().root().variables().toArray(TypeName[]::new);
        return variables.length == 0 ? type : ParameterizedTypeName.get(type, variables);
    }

    /** Whether exceptions are caught and reported, and not rethrown. */
    public boolean catches() {
        return schedule().onError() != ErrorPolicy.PROPAGATE;
    }

    public boolean disables(Member member) {
        return member instanceof SystemMethod && schedule().onError() == ErrorPolicy.DISABLE;
    }

    /** The turns of the driving thread. */
    CodeBlock turn() {
        return values.turn();
    }

    /** Whether any code may defer a change. Every system may then, through a reference that was kept. */
    boolean defers() {
        return values.has(Value.Given.DEFERRED);
    }

    /** Whether the generated code ends turns itself, or begins them for wrappers. */
    boolean needsTurns() {
        return defers() || timeKeepers || catches() || !plan.arounds().isEmpty();
    }

    boolean hasTasks() {
        return values.has(Value.Given.TASKS);
    }

    boolean resumesTasks(PhaseNode phase) {
        return phase.type().equals(StandardPhases.RESUME_TASKS) && hasTasks();
    }

    /** Whether a call reaches an instance that must be shown the call's time. */
    public boolean showsTime(Call call) {
        return timeKeepers && Reach.of(call).values().anyMatch(ValueFields::keepsTime);
    }

    /** The field of a state's machine. */
    String machineOf(ClassName state) {
        return field(requireNonNull(machines.get(state), state::toString));
    }

    String field(Machine machine) {
        return names.variable(machine.type(), "machine", Names.of(machine.type()));
    }

    /** The scope at the top of a group. */
    Scope scope(Trigger group) {
        Scope scope = new Scope(values, REAL_TIME, Map.of());
        if (group.isStateChange()) {
            return scope.with(
                    Value.Given.STATE_CHANGE, Expression.variable(RuntimeTypes.STATE_MACHINE, machineOf(group.type())));
        }
        ClassName event = group.event();
        return event == null
                ? scope
                : scope.on("eventTime")
                        .with(
                                Value.Given.EVENT,
                                Expression.variable(schedule().event(event).type(), "event"));
    }

    /** A method of a group that returns whether something may run. */
    Declaration.Method test(Declaration.Access access, String suggestion, Trigger group, Fragment body) {
        return Declaration.Method.of(access, names.method(suggestion), parameters(group, body), body.code())
                .returning(TypeName.BOOLEAN);
    }

    /** The parameters of a method of this group with this body. */
    List<ParameterSpec> parameters(Trigger group, Fragment body) {
        ClassName event = group.event();
        return event == null || !body.readsEvent()
                ? List.of()
                : List.of(ParameterSpec.builder(schedule().event(event).type(), "event")
                        .build());
    }
}
