package dev.tactus.benchmarks.suite;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a class has one benchmark, in which contenders take turns, an iteration each. A shared machine changes its
 * speed by half from one fork to the next, which would hide a difference of a few per cent.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Turns {
    /** The contenders in the order of their turns, the baseline first. */
    String[] value();
}
