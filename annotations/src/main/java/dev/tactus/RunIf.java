package dev.tactus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Switches a system or phase off while a {@code boolean} method returns {@code false}. It is asked once a pass, outside
 * any timer, and its parameters are resolved like a system's. While off, the target's time stands still and it misses
 * its events.
 *
 * <p>On a handler that has no queue, the method may be one of the event's class. A condition that throws counts as a
 * no, if the {@link ErrorPolicy} catches the exception.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(RunIf.List.class)
public @interface RunIf {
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
        RunIf[] value();
    }
}
