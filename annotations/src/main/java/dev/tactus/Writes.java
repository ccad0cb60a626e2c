package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a system changes this resource, so that no other system of its parallel section may take it.
 *
 * <p>A system that takes an instance also takes all that the instance was built from, at any depth, and writes what
 * those constructors mark with this annotation. Systems that all go through one {@link Shared} instance do not race on
 * what it writes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Writes {}
