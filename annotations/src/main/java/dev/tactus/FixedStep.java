package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs a phase or system once for each whole step that has built up, with {@code dt} = 1/{@link #hz}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface FixedStep {
    /** Steps a second. */
    double hz();

    /**
     * The most steps in one pass; the rest are dropped and counted. 0 means as many as fit in 0.25 s, or, on the
     * game clock, in its cap times its scale.
     * Inside a slower step or an interval, that is at least as many as fit in one of those.
     */
    int maxSteps() default 0;
}
