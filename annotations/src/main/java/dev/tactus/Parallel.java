package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a system run at the same time as its parallel neighbours, and shares its {@link ForEach} elements out among
 * the workers. It promises to only read its resources, except those that it marks {@link Writes}, its own instance,
 * and its elements.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Parallel {}
