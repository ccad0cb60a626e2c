package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Caps a pass of a {@link ForEach} system over a {@code Population}. The members that have been due longest run, at
 * least one. The rest stay due, and each gets its true {@code dt}. Give either {@link #members} or {@link #seconds}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Budget {
    /** The most members in a pass. An owner with all that it holds counts as one. */
    int members() default 0;

    /**
     * The wall time after which a pass starts no more members, on the root's {@code TimeSource} if it has one. Which
     * members run then differs from run to run, so a parallel system or a saveable schedule cannot have this.
     */
    double seconds() default 0;
}
