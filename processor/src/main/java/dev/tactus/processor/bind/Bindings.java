package dev.tactus.processor.bind;

import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.problem.Suppressed;
import dev.tactus.processor.source.SourceClass;
import java.util.List;
import java.util.Set;

/**
 * A schedule whose calls all have their values, and what the rules need to know of how it got them.
 *
 * @param events those of the inventory, and those that parameters send
 * @param called each method that is called as a system, wrapper, condition or constructor
 * @param taken the classes that a parameter takes, or that a condition is asked of
 * @param supplied the declared classes of the user's own objects that systems and wrappers run on
 */
public record Bindings(
        Schedule schedule,
        Set<SourceClass> events,
        List<Method> called,
        Set<SourceClass> taken,
        Set<SourceClass> supplied,
        Suppressed suppressed) {}
