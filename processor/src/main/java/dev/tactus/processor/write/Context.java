package dev.tactus.processor.write;

import com.palantir.javapoet.TypeName;
import dev.tactus.ErrorPolicy;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Value;

/**
 * What the writers of one dispatcher share.
 *
 * @param dtType {@code float}, unless some method takes a {@code double}
 */
record Context(
        Plan plan,
        Draft draft,
        Supplies supplies,
        Switches switches,
        Queues queues,
        Notes notes,
        Hooks hooks,
        TypeName dtType,
        boolean defers) {
    static Context of(Plan plan) {
        Draft draft = new Draft(plan);
        boolean exact = plan.calls()
                .flatMap(call -> call.arguments().stream())
                .anyMatch(argument ->
                        argument.value() == Value.Given.DT && argument.type().equals(TypeName.DOUBLE));
        return new Context(
                plan,
                draft,
                new Supplies(plan, draft),
                new Switches(plan, draft),
                new Queues(plan, draft),
                new Notes(plan),
                new Hooks(plan),
                exact ? TypeName.DOUBLE : TypeName.FLOAT,
                plan.uses(Value.Given.DEFERRED));
    }

    Names names() {
        return draft.names();
    }

    /** Whether exceptions are caught and reported, and not rethrown. */
    boolean catches() {
        return plan.schedule().onError() != ErrorPolicy.PROPAGATE;
    }

    /** The scope at the top of the frame. */
    Scope realTime() {
        return supplies.timed(Expression.field("realTime", RuntimeTypes.TIMELINE), dtType);
    }

    /** The scope in a hook whose parameter {@code time} is the timeline. */
    Scope givenTime() {
        return supplies.timed(Expression.local("time", RuntimeTypes.TIMELINE), dtType);
    }
}
