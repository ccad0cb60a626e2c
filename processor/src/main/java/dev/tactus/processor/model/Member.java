package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.trait.Traits;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A system or a phase: something that has a place in the order. Two with one {@link #id} are equal. */
public sealed interface Member permits PhaseNode, SystemMethod {
    /** The qualified name, such as {@code com.acme.Movement.steer}. */
    String id();

    /** The name without its package. */
    String name();

    /** The phase, or the system's class. */
    ClassName type();

    /** Whether generated code can name {@link #type}. */
    boolean isAccessible();

    Traits traits();

    Site site();

    /** The event that queues up for it, if it is a system with both an event and a phase. */
    default @Nullable ClassName queuedEvent() {
        return null;
    }

    /** Every method that running this calls, its conditions first. */
    Stream<Call> calls();

    /** This member in the group of an event, which its parameters may then take. */
    Member withEvent(EventType event);
}
