package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Switches a system or phase off except in the given {@link States}.
 *
 * <p>For an event's handler, a state lasts from the start of its {@link OnEnter} systems to the end of its
 * {@link OnExit} systems. A first state with no {@code OnEnter} lasts from before start-up. When the state is left or
 * restarted, the handler's queued events are dropped, unless the machine goes to another state that is listed here.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface InState {
    /** The states, of which any one will do. */
    Class<?>[] value();
}
