package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system or phase inside {@code fire} of an event, which a system may take as a parameter.
 *
 * <p>With {@link Phase} on the same declaration, events queue up instead, and the system runs in that phase once
 * for each. Naming a phase here says the same as {@link Phase}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface RunOn {
    /** The event class. Its subclasses are delivered too. */
    Class<?> value();
}
