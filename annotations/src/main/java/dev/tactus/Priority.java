package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sorts a system or phase among its siblings, lowest first. Ties keep insertion order, and constraints win.
 *
 * <p>In full, each parent sorts its children in three steps:
 *
 * <ol>
 *   <li>The phases of its {@link Pipeline} are fixed, and the other children fall into the gaps before, between and
 *       after them. A child that has to follow one of those phases, even by way of other children, takes the earliest
 *       gap that it can. Any other takes the latest.
 *   <li>Within a gap, children line up by priority. Ties go by the {@link Schedule}'s list, and within a class from top
 *       to bottom, a superclass before its subclass. A phase that is not listed takes the spot of its first system.
 *   <li>The first child in line that waits for nothing goes next, until none is left. After a phase, whatever waited
 *       only for that phase goes straight away.
 * </ol>
 *
 * <p>Phases that are in the frame only because they are listed wait for each other in the order of the list. So do the
 * phases of one event.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Priority {
    /** The priority. Without this annotation it is 0. */
    int value();
}
