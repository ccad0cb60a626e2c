package dev.tactus.processor.model.trait;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;

/**
 * One target of an {@code @After} or {@code @Before}.
 *
 * @param method the system of the target that it means, or empty for all
 * @param onClass whether a class declares it for each of its systems
 * @param declaredOn the name of the class, method or phase that carries it
 */
public record Constraint(
        boolean after,
        ClassName target,
        boolean namesPhase,
        String method,
        boolean optional,
        boolean onClass,
        String declaredOn,
        Site site) {
    public String annotation() {
        return after ? "@After" : "@Before";
    }

    /** Such as {@code @After on Movement.steer}. */
    public String declaration() {
        return annotation() + " on " + declaredOn;
    }

    public String targetName() {
        return Wording.name(target) + (method.isEmpty() ? "" : "." + method);
    }
}
