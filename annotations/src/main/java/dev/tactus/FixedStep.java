package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a phase or system once for each whole step that has built up, with {@code dt} = 1/{@link #hz}.
 *
 * <p>A step that asks for another state, pauses its clock or switches itself off is the last of its pass, and so is any
 * step around it. The steps that are left wait for the next pass, and count against {@link #maxSteps}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface FixedStep {
    /** Steps a second. */
    double hz();

    /**
     * The most steps in one pass; the rest are dropped and counted. The default of 0 means enough steps for 0.25 s or
     * for one tick of a slower {@code GameLoop}, and at least one.
     *
     * <p>On the game clock, a cap that {@code setMaxDelta} has set replaces that time, and the scale multiplies it. So
     * the limit holds with a host too, whose clock starts with no cap. Inside a slower step or an interval, the default
     * is at least enough for one of those.
     */
    int maxSteps() default 0;
}
