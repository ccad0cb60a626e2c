package dev.tactus.processor.check;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Reach;
import dev.tactus.processor.model.SystemMethod;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The footprint of each system that leaves the calling thread, worked out once for all the race rules. */
final class Footprints {
    private final Map<SystemMethod, Footprint> footprints = new LinkedHashMap<>();

    Footprints(Plan plan) {
        for (Group group : plan.groups()) {
            group.systems().filter(SystemMethod::isOffThread).forEach(system -> {
                ClassName event = group.eventOf(system);
                footprints.put(
                        system,
                        new Footprint(
                                system, event == null ? null : plan.schedule().event(event), Reach.of(system.call())));
            });
        }
    }

    Footprint of(SystemMethod system) {
        return requireNonNull(footprints.get(system));
    }

    Stream<Footprint> all() {
        return footprints.values().stream();
    }
}
