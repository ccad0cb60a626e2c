package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Calls the system for every element of the resource that holds this parameter's type: an array, a {@code
 * Population}, or any type with {@code get(int)} and a {@code size} method or field. Of a population it sees just the
 * members that are due, and its {@code dt} and {@code FrameTime} are each member's own.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface ForEach {}
