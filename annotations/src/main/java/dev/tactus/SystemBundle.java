package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A list of classes and phases. Listing the annotated type in a {@link Schedule} splices the list in.
 *
 * <p>The bundle's other annotations hold for each member, which is how to place, gate or order classes that you cannot
 * edit. A member's own annotations win, and then those of the inner bundle.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SystemBundle {
    /** System classes, phases and other bundles, in insertion order. */
    Class<?>[] value();
}
