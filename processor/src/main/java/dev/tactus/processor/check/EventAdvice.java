package dev.tactus.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A better fix for a missing resource that was meant to be an event, which is known only once systems are placed. */
final class EventAdvice {
    private EventAdvice() {}

    /** For each such value, what to make of its problem's fix. */
    static IdentityHashMap<Value, UnaryOperator<String>> of(Plan plan) {
        IdentityHashMap<Value, UnaryOperator<String>> advice = new IdentityHashMap<>();
        for (Group group : plan.groups()) {
            group.members()
                    .forEach(member -> member.calls()
                            .filter(call -> call.arguments().stream()
                                    .map(Argument::value)
                                    .noneMatch(Value.Given.EVENT::equals))
                            .flatMap(call -> call.arguments().stream())
                            .filter(argument -> argument.value() instanceof Value.Missing missing
                                    && missing.name().equals(argument.type().toString()))
                            .forEach(argument -> advice.put(
                                    argument.value(),
                                    own -> fix(plan.schedule(), argument.type(), group.eventOf(member), own))));
        }
        return advice;
    }

    private static String fix(Schedule schedule, TypeName type, @Nullable ClassName handled, String addResource) {
        TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
        if (handled == null) {
            return schedule.events().containsKey(raw)
                    ? Wording.format("To take the event, put @RunOn(%s.class) on the method.", (ClassName) raw)
                    : addResource;
        }
        EventType event = schedule.event(handled);
        if (!event.supertypes().contains(raw)) {
            return Wording.format("Its event is %s, which does not fit either. %s", handled, addResource);
        }
        return type instanceof ParameterizedTypeName && !type.equals(event.type())
                ? "An event is delivered by its class alone, so take it as %s.".formatted(Wording.type(event.type()))
                : "A condition is asked once a pass, not for each queued event, so test the event in the system.";
    }
}
