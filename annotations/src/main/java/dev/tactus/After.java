package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a system or phase after others of the same group. A constraint between different phases orders the two children
 * of their nearest common parent. On a class, it applies to those of its systems that share a group with the target.
 *
 * <p>Naming a phase also places a system or phase that has no other place: right after that phase. Naming a system
 * never moves anything into that system's phase.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(After.List.class)
public @interface After {
    /**
     * Phases, or classes. A class stands for the other systems of it and its subtypes, so a marker interface works
     * as a label.
     */
    Class<?>[] value() default {};

    /** Narrows the classes to their system of this name. With no {@link #value}, it means this class. */
    String method() default "";

    /** Whether to ignore a target that the schedule lacks. */
    boolean optional() default false;

    /** Holds repeated annotations. The compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.TYPE, ElementType.METHOD})
    @interface List {
        /** The repeated annotations. */
        After[] value();
    }
}
