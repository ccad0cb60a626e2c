package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A list that a library offers. Listing the annotated type in a {@link Schedule} splices the list in. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SystemBundle {
    /** System classes, phases and other bundles, in insertion order. */
    Class<?>[] value();
}
