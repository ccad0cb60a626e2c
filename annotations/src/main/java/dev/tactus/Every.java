package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a phase or system at an interval, at most once a pass, with the time since it last ran as {@code dt}. The
 * remainder carries over, and a backlog is dropped. Give either {@link #seconds} or {@link #frames}.
 *
 * <p>On a handler that has no queue, {@link #seconds} is a cool-down: two runs are never closer than that on its clock,
 * which goes on while the handler is off. If the handler is queued, or {@code fire} gave a {@code dt}, the interval
 * keeps its beat as usual.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Every {
    /** The interval in seconds. */
    double seconds() default 0;

    /** The interval in passes: the times that control reaches the phase or system. */
    int frames() default 0;

    /** Whether the first run is in the first pass, and not after one interval. */
    boolean immediately() default false;

    /**
     * Puts every run off by this much, in the interval's own unit, so that heavy systems take turns. With {@link
     * #frames} it must be whole.
     */
    double offset() default 0;
}
