package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Caps a pass of a {@link ForEach} system over a {@code Population}, or else of a queued handler. Give either
 * {@link #members} or {@link #seconds}.
 *
 * <p>Of a population, the members that have been due longest run, at least one. The rest stay due, and each gets its
 * true {@code dt}. Of a queue, the oldest events run, at least one, and the rest keep their place.
 *
 * <p>A woken member is due from its wake, and ties go to the member that was added first. An owner with all that it
 * holds counts as one member, and is never cut short.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Budget {
    /** The most members or events in a pass. The members that are chosen run in the order that they were added. */
    int members() default 0;

    /**
     * The wall time after which a pass starts no more of them, on the root's {@code TimeSource} if it has one. Which of
     * them run then differs from run to run, so a parallel system or a saveable schedule cannot have this.
     *
     * <p>Members run longest due first, since it is not known how many will fit. A change to the population during the
     * pass may affect those that have yet to run.
     */
    double seconds() default 0;
}
