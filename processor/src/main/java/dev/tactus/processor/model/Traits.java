package dev.tactus.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the annotations of a system or phase say, with those of a system's class merged in. */
public record Traits(
        Place place,
        List<Constraint> constraints,
        int priority,
        Gates gates,
        boolean pausable,
        @Nullable Timer timer,
        Site timerSite) {
    Traits withEvent(EventType event) {
        return new Traits(place, constraints, priority, gates.withEvent(event), pausable, timer, timerSite);
    }
}
