package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Switches a system or phase off while a {@code boolean} method returns {@code true}. It is asked once a pass,
 * outside any timer, and its parameters are resolved like a system's. While off, the target's time stands still and
 * it misses its events.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(SkipIf.List.class)
public @interface SkipIf {
    /** The class that has the method. Left out, it is this class. */
    Class<?> value() default void.class;

    /** The name of the method. Left out, the class must have just one {@code boolean} method. */
    String method() default "";

    /** Holds repeated annotations. The compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target({ElementType.TYPE, ElementType.METHOD})
    @interface List {
        /** The repeated annotations. */
        SkipIf[] value();
    }
}
