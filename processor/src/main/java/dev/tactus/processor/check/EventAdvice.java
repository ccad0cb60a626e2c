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
import dev.tactus.processor.model.problem.Problem;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A better fix for a missing resource that was meant to be an event, which is known only once systems are placed. */
final class EventAdvice {
    private EventAdvice() {}

    static Map<Problem, String> of(Plan plan) {
        Map<Problem, String> advice = new HashMap<>();
        for (Group group : plan.groups()) {
            group.members().forEach(member -> {
                ClassName handled = group.eventOf(member);
                member.calls()
                        .filter(call ->
                                call.arguments().stream().noneMatch(argument -> argument.value() == Value.Given.EVENT))
                        .forEach(call -> {
                            for (Argument argument : call.arguments()) {
                                if (argument.value() instanceof Value.Missing missing
                                        && missing.name().equals(argument.type().toString())) {
                                    fix(
                                                    plan.schedule(),
                                                    argument.type(),
                                                    handled,
                                                    missing.problem().fix())
                                            .ifPresent(fix -> advice.put(missing.problem(), fix));
                                }
                            }
                        });
            });
        }
        return advice;
    }

    private static Optional<String> fix(
            Schedule schedule, TypeName type, @Nullable ClassName handled, String addResource) {
        TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
        if (handled == null) {
            return Optional.ofNullable(schedule.events().get(raw))
                    .map(event -> "To take the event, put @RunOn(%s.class) on the method."
                            .formatted(Wording.name(event.name())));
        }
        EventType event = schedule.event(handled);
        if (!event.supertypes().contains(raw)) {
            return Optional.of(
                    "Its event is %s, which does not fit either. %s".formatted(Wording.name(handled), addResource));
        }
        return Optional.of(
                type instanceof ParameterizedTypeName && !type.equals(event.type())
                        ? "An event is delivered by its class alone, so take it as %s."
                                .formatted(Wording.type(event.type()))
                        : "A condition is asked once a pass, not for each queued event, so test the event in the system.");
    }
}
