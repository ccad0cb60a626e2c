package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a state machine on a type that its states extend. A schedule has the machines whose states its members name,
 * and those that it lists.
 *
 * <p>With {@link InState} beside it, the machine exists only in that state of another, and begins and ends with it.
 * This annotation on that state itself says the same. The machine is entered in the state that was asked for, or else
 * in its first, and outside its parent it is in no state.
 *
 * <p>If several machines change in one frame, all exits run, and then all entries. Machines enter in the schedule's
 * order, and exit in reverse.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface States {
    /** The states. The machine starts in the first. */
    Class<?>[] value();
}
