package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a system of a method that has no annotation of its own, such as an inherited one. Subclasses inherit this
 * annotation. Of several overloads, the only public one is taken. On a {@code SystemHost}, it names the method of the
 * engine's systems that the engine would call.
 *
 * <p>Without it, the system of a class with no annotated method is its {@code run} or {@code update}, even an inherited
 * one. Having both is an error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface EntryMethod {
    /** The name of the method. */
    String value();
}
