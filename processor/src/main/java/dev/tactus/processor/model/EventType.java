package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An event that a schedule accepts.
 *
 * @param type its class, with wildcards if it is generic
 * @param supertypes its class and all of that class's supertypes
 * @param overlaps the schedule's other events that one of these may also be, depending on its run-time class
 */
public record EventType(
        ClassName name,
        TypeName type,
        Set<ClassName> supertypes,
        List<ClassName> overlaps,
        Safety safety,
        boolean isAccessible) {
    /** A schedule has one event of each class, and its sets may be large. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EventType event && name.equals(event.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
