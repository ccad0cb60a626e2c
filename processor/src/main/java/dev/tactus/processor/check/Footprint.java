package dev.tactus.processor.check;

import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.EventType;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the declaration of a parallel or overlapped system says that it touches.
 *
 * @param event the event that it handles, at once or from a queue
 */
record Footprint(SystemMethod system, @Nullable EventType event, Reach reach) {
    /** That of each system that leaves the calling thread, worked out once for all the race rules. */
    static Map<SystemMethod, Footprint> allIn(Plan plan) {
        Map<SystemMethod, Footprint> all = new LinkedHashMap<>();
        for (Group group : plan.groups()) {
            group.systems().filter(SystemMethod::isOffThread).forEach(system -> {
                EventType event = plan.schedule().events().get(group.eventOf(system));
                all.put(system, new Footprint(system, event, Reach.of(system.call())));
            });
        }
        return all;
    }

    Safety safety(Value value) {
        return value == Value.Given.EVENT && event != null ? event.safety() : value.safety();
    }

    /** The ways to what two threads may read, but not write. */
    Stream<Reach.Use> taken() {
        return reach.uses().stream().filter(use -> safety(use.value()) == Safety.PLAIN && holdsState(use.value()));
    }

    /** An instance with no fields holds nothing to race on, and a loop's source stands for its elements. */
    private static boolean holdsState(Value value) {
        return value instanceof Value.OfClass ? value.hasFields() : !(value instanceof Value.Each);
    }

    /** A system writes its own instance, its elements, and what it or any of its helpers marks {@code @Writes}. */
    Stream<Reach.Use> written() {
        return taken().filter(Footprint::isWritten);
    }

    private static boolean isWritten(Reach.Use use) {
        Argument parameter = use.parameter();
        if (parameter == null) {
            return use.value().hasFields();
        }
        return isElements(use) ? parameter.value().safety() != Safety.SHARED : parameter.writes();
    }

    /** Whether it is the resource that the system loops over. */
    static boolean isElements(Reach.Use use) {
        return use.parameter() != null && use.parameter().value() instanceof Value.Each;
    }

    /** The system's own line for a use: that of the parameter at which the way to it begins. */
    Site site(Reach.Use use) {
        Argument start = use.start().parameter();
        return start == null ? system.modeSite() : start.site();
    }

    /** What messages call a use's value, with the helper that leads to it. */
    static String describe(Reach.Use use) {
        Reach.Use from = use.from();
        return describe(use.value())
                + (from == null || from.parameter() == null
                        ? ""
                        : " (through " + from.value().name() + ")");
    }

    /** What messages call a value. */
    static String describe(Value value) {
        if (value instanceof Value.Given given) {
            return given == Value.Given.EVENT ? "the event" : Wording.capitalize(Captions.word(given));
        }
        if (value instanceof Value.Root) {
            return "the root " + value.name();
        }
        return value instanceof Value.OfClass ? "the instance of " + value.name() : value.name();
    }
}
