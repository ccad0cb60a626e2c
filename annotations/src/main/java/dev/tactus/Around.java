package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Wraps each serial system inside a phase, or the {@link #whole} phase. The method takes an {@code Invocation}, and any
 * resources, and calls {@code proceed()}. A {@link ForEach} loop is wrapped as a whole. Wrappers of whole phases are
 * outermost, then the wrapper of the outer phase, and then the one that is listed first.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Around {
    /** The phase whose systems are wrapped, at any depth. */
    Class<? extends PhaseType> value();

    /**
     * Whether to run once around each pass in which the phase is on and due, outside the wrappers of its single
     * systems. That takes in its parallel sections, callbacks and tasks, and all the steps of its own {@link FixedStep}.
     * An {@link Overlapped} system still goes on beyond the phase. A {@code run} of a phase further in is not wrapped.
     *
     * <p>Steps that it does not proceed to wait for the next pass. What it throws is reported under the phase's name,
     * and switches nothing off.
     */
    boolean whole() default false;
}
