package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system or phase inside {@code fire} of an event, which a system may take as a parameter. Naming a phase here
 * says the same as {@link Phase}.
 *
 * <p>The handlers of the event's most specific type run first. Of two unrelated types, the one with the longer chain of
 * supertypes that are events goes first, and ties go by qualified name.
 *
 * <p>With {@link Phase} on the same declaration, events queue up instead, and the system runs in that phase once for
 * each. They are dropped when its turn finds the system or its phase switched off by a toggle, state or condition. A
 * toggle or state drops them even during a pause.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface RunOn {
    /** The event class. Its subclasses are delivered too. */
    Class<?> value();
}
