package dev.tactus.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import org.jspecify.annotations.Nullable;

/**
 * A parameter and its value.
 *
 * @param eventType the class that an event must extend to replace the value, which is known only once systems are
 *     placed; null if none can
 */
public record Argument(
        String name, TypeName type, Value value, @Nullable ClassName eventType, boolean writes, Site site) {}
