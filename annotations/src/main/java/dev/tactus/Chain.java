package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs each system of a class, or each member of a {@link SystemBundle}, after the one before it in the same group, as
 * {@link After} would. So chained {@link Parallel} systems are stages: each ends before the next begins. A {@link
 * Synchronize} system of a chained class commits the stages above it.
 *
 * <p>A member of a bundle counts as one, with all its systems, and a bundle inside it with all its members. Subtypes
 * inherit this annotation, and a superclass's systems come first. It gives nothing a place.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Chain {}
