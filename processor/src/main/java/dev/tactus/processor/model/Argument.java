package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * A parameter and its value.
 *
 * @param index its place among the parameters, some of which a call may leave out
 * @param eventType the class that an event must extend to replace the value, which is known only once systems are
 *     placed; null if none can
 */
public record Argument(
        int index,
        String name,
        TypeName type,
        Value value,
        @Nullable ClassName eventType,
        boolean writes,
        Site site) {
    /** This parameter with a value that no event replaces. */
    public Argument with(Value newValue) {
        return new Argument(index, name, type, newValue, null, writes, site);
    }

    /** This parameter with the instance that was pending, which an event may still replace. */
    public Argument resolved(Value instance) {
        return new Argument(index, name, type, instance, eventType, writes, site);
    }
}
