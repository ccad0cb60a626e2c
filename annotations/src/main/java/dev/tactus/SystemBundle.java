package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A list of classes and phases. Listing the annotated type in a {@link Schedule} splices the list in. A bundle that
 * extends another holds that one, ahead of its own list.
 *
 * <p>The bundle's other annotations hold for each member, which is how to place, gate or order classes that you cannot
 * edit. They count only in a schedule that has the bundle. A member's own annotations are nearest, then its
 * superclasses', and then its bundles', inner before outer.
 *
 * <p>Each of these is a {@code conflict}:
 *
 * <ul>
 *   <li>Two bundles give one class different places, timers, priorities, toggles or threads, and neither holds the
 *       other. Put the annotation that you mean on the class.
 *   <li>A bundle has {@link FixedStep}. Put that on a phase, where the systems take turns.
 *   <li>An annotated bundle has systems of its own. Split it into a bundle and a class.
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SystemBundle {
    /** System classes, phases and other bundles, in insertion order. */
    Class<?>[] value();
}
