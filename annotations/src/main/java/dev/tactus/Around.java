package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Wraps each serial system inside a phase. The method takes an {@code Invocation}, and any resources, and calls
 * {@code proceed()}. The wrapper of an outer phase is outermost, and then the one that is listed first.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Around {
    /** The phase whose systems are wrapped, at any depth. */
    Class<? extends PhaseType> value();
}
