package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a state machine on a type that its states extend. A schedule has the machines whose states its members
 * name, and those that it lists.
 *
 * <p>With {@link InState} beside it, the machine exists only in that state of another, and begins and ends with it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface States {
    /** The states. The machine starts in the first. */
    Class<?>[] value();
}
