package dev.tactus.processor.write;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.SystemMethod;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The event queue of each handler that has a phase. */
final class Queues {
    private final Map<SystemMethod, String> fields = new HashMap<>();
    private final Set<ClassName> events = new HashSet<>();

    Queues(Plan plan, Draft draft) {
        plan.systems().forEach(system -> {
            ClassName event = system.queuedEvent();
            if (event != null) {
                events.add(event);
                fields.put(
                        system,
                        draft.part(
                                Names.of(system) + "Queue",
                                ParameterizedTypeName.get(
                                        RuntimeTypes.EVENT_QUEUE,
                                        plan.schedule().event(event).type()),
                                CodeBlock.of("queues().create($T.class, $S)", event, system.id())));
            }
        });
    }

    String of(SystemMethod system) {
        return requireNonNull(fields.get(system));
    }

    boolean hold(ClassName event) {
        return events.contains(event);
    }

    /** What these systems do when they are off: they miss their events. */
    CodeBlock clear(Stream<SystemMethod> systems) {
        return Code.sequence(
                systems.filter(fields::containsKey).map(system -> Code.statement("$L.clear()", of(system))));
    }
}
